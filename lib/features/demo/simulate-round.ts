import { type Entry, type RoundMode, replyEntry } from "@/lib/domain/round";
import { type StarterPair, starterPairs } from "@/lib/domain/starter/pairs";
import { simulatedModel } from "@/lib/models/simulated-model";
import { found } from "@/lib/server/errors";
import type { Endpoint, PairRevision, Prisma, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { entryHash } from "../rounds/attempt-rules";
import type { Fool } from "../rounds/choose-controls";
import { liveQuestion } from "../rounds/live-question";
import { sendToVerification } from "../rounds/send-to-verification";
import { situationsOf } from "../rounds/situations";
import { simulateVerification } from "./simulate-verification";
import type { Cast } from "./simulated-cast";

type Situation = { revision: PairRevision; starter: StarterPair };

const plans: { name: string; mode: RoundMode; pool: number[]; open: boolean }[] = [
  { name: "Simulated round 1", mode: "question", pool: [0], open: false },
  { name: "Simulated round 2", mode: "unfitting", pool: [1], open: true },
  { name: "Simulated round 3", mode: "fitting", pool: [1, 2], open: true },
];

function entryFor(mode: RoundMode, { starter }: Situation): Entry {
  const { weakReplies, prompt_for_understanding: question, options, answer, language } = starter;
  if (mode !== "question")
    return replyEntry(mode === "fitting" ? weakReplies.middling : weakReplies.unfitting);
  return {
    text: `${language === "zh" ? "（模拟问题）" : "(Simulated question.) "}${question}`,
    options,
    answer,
  };
}

async function play(
  tx: Db,
  round: { id: string; mode: RoundMode },
  pool: Endpoint[],
  writers: string[],
  situations: Situation[],
): Promise<Fool[]> {
  const data: Prisma.AttemptCreateManyInput[] = [];
  for (const [index, situation] of situations.entries()) {
    const { id: endpointId, model } = found(pool[Math.floor(index / writers.length) % pool.length]);
    const entry = entryFor(round.mode, situation);
    const { request, columns } = liveQuestion(round.mode, situation.revision, entry);
    const { modelVerdict, modelChoice } = columns(await simulatedModel(model)(request));
    data.push({
      ...entry,
      roundId: round.id,
      endpointId,
      revisionId: situation.revision.id,
      writerId: found(writers[index % writers.length]),
      hash: entryHash(entry),
      modelVerdict,
      modelChoice,
    });
  }
  return (await tx.attempt.createManyAndReturn({ data }))
    .filter(({ modelVerdict }) => modelVerdict === "fooled")
    .map((attempt) => ({
      ...attempt,
      revision: found(situations.find(({ revision }) => revision.id === attempt.revisionId)).revision,
    }));
}

/** A round in each mode, against ever stronger models, on the starter pairs' situations. */
export async function simulateRounds(tx: Db, project: Project, { annotators, systems }: Cast): Promise<void> {
  const revisions = await tx.pairRevision.findMany({
    where: {
      AND: [
        situationsOf(project.id, "question"),
        { pair: { externalId: { in: starterPairs.map(({ id }) => id) } } },
      ],
    },
    include: { pair: true },
    orderBy: { pair: { position: "asc" } },
  });
  const situations = revisions.map((revision) => ({
    revision,
    starter: found(starterPairs.find(({ id }) => id === revision.pair.externalId)),
  }));
  for (const [place, { name, mode, open, ...plan }] of plans.entries()) {
    const pool = plan.pool.map((index) => found(systems[index]));
    const round = await tx.round.create({
      data: {
        projectId: project.id,
        name,
        mode,
        triesPerSituation: 5,
        // Rounds are ordered by this, and one transaction would give them all the same moment.
        createdAt: new Date(Date.now() - (plans.length - place) * 1000),
        closedAt: open ? null : new Date(),
        pool: { createMany: { data: pool.map(({ id }) => ({ endpointId: id })) } },
      },
    });
    await sendToVerification(tx, project, mode, await play(tx, round, pool, annotators, situations));
  }
  await simulateVerification(tx, project, annotators);
}
