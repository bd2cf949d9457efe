import { hasGeneration } from "@/lib/domain/pair";
import { starterPairs } from "@/lib/domain/starter/pairs";
import { fitRequest } from "@/lib/models/prompts/fit";
import { simulatedModel, simulatedQuality } from "@/lib/models/simulated-model";
import { found } from "@/lib/server/errors";
import type { Prisma, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { replyHash, verdictFrom } from "../rounds/attempt-rules";
import { sendToVerification } from "../rounds/send-to-verification";
import { situationsOf } from "../rounds/situations";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";

/** The last few verify tasks get one verdict only, and wait for the visitor's. */
const leftOpen = 4;

export async function simulateRound(tx: Db, project: Project, { annotators, systems }: Cast): Promise<void> {
  const target = found(systems[0]);
  const round = await tx.round.create({
    data: { projectId: project.id, endpointId: target.id, name: "Simulated round", triesPerSituation: 5 },
  });
  const situations = await tx.pairRevision.findMany({
    where: {
      AND: [situationsOf(project.id), { pair: { externalId: { in: starterPairs.map(({ id }) => id) } } }],
    },
    include: { pair: true },
    orderBy: { pair: { position: "asc" } },
  });
  const data: Prisma.AttemptCreateManyInput[] = [];
  for (const [index, pair] of situations.filter(hasGeneration).entries()) {
    const { weakReplies } = found(starterPairs.find(({ id }) => id === pair.pair.externalId));
    const reply = index % 5 === 0 ? weakReplies.middling : weakReplies.unfitting;
    data.push({
      roundId: round.id,
      revisionId: pair.id,
      writerId: found(annotators[index % annotators.length]),
      reply,
      replyHash: replyHash(reply),
      modelVerdict: verdictFrom(await simulatedModel(target.model)(fitRequest({ pair, reply }))),
    });
  }
  for (const attempt of await tx.attempt.createManyAndReturn({ data })) {
    if (attempt.modelVerdict === "fits") await sendToVerification(tx, project, attempt);
  }

  const tasks = await tx.task.findMany({
    where: { projectId: project.id, kind: "verify" },
    include: { attempt: true },
    orderBy: { position: "asc" },
  });
  const left = new Set(tasks.slice(-leftOpen));
  const fits = (reply?: string): boolean =>
    reply === undefined || simulatedQuality(reply, "intent conveyed") >= 3;
  const answers = await simulateAnswers(tx, tasks, (task) =>
    annotators.filter((id) => !task.barred.includes(id)).slice(0, left.has(task) ? 1 : task.needed),
  );
  await tx.verification.createMany({
    data: answers.map(({ assignmentId, task }) => ({ assignmentId, fits: fits(task.attempt?.reply) })),
  });
  const verified = tasks.filter((task) => !left.has(task)).flatMap(({ attempt }) => attempt ?? []);
  for (const confirmed of [true, false]) {
    const ids = verified.filter(({ reply }) => fits(reply) !== confirmed).map(({ id }) => id);
    await tx.attempt.updateMany({ where: { id: { in: ids } }, data: { confirmed } });
  }
}
