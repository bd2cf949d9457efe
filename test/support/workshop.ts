import type { Script } from "@/e2e/support/scripted-model-server";
import { drawAnchors } from "@/lib/features/anchors/draw-anchors";
import { listCriteria } from "@/lib/features/rubrics/list-criteria";
import { advanceTrial } from "@/lib/features/workshop/advance-trial";
import { splitSample } from "@/lib/features/workshop/split-sample";
import { summariseTrials } from "@/lib/features/workshop/summarise-trials";
import { tryDraft } from "@/lib/features/workshop/try-draft";
import { fencedReplies } from "@/lib/models/prompts/fence";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "./models";
import { pairNumber, pairs } from "./pairs";
import { member } from "./people";
import { labWithRelease, run } from "./runs";
import { scoreAnchors } from "./tasks";

/** Each reply states its own quality, which is what the linguist gives it. */
export const qualityOf = (reply: string): number => Number(/quality (\d)/.exec(reply)?.[1]);

/** The original judge's score, which has little to do with quality. */
export const carelessScore = (reply: string): number =>
  1 + ((Math.floor(pairNumber(reply) / 3) + qualityOf(reply) * 4) % 5);

/** The judge finds each reply's quality once it is told to take care. */
export const script: Script = ({ kind, model, prompt }) => {
  if (kind === "generation") {
    const n = pairNumber(prompt);
    return `Office ${n} is cold, at quality ${1 + ((n + (model === "wren" ? 0 : 2)) % 5)}.`;
  }
  if (kind !== "judge") return undefined;
  const [reply] = fencedReplies(prompt);
  return `On “${reply}”.\nScore: ${prompt.includes("Take care") ? qualityOf(reply) : carelessScore(reply)}`;
};

/** Two systems' replies to `count` pairs, judged on politeness alone. A linguist has scored `anchors` of them. */
export async function scoredSample(count: number, { anchors = 2 * count, percent = 50 } = {}) {
  const server = await modelServer(script);
  const lab = await labWithRelease(
    pairs(count, (n) => ({
      prompt_for_understanding: null,
      options: [],
      answer: null,
      phenomenon: [n % 3 === 0 ? "coherence" : "politeness"],
    })),
  );
  const { admin, projectId } = lab;
  const criterion = "politeness";
  await db().criterion.updateMany({
    where: { projectId, name: { not: criterion } },
    data: { active: false },
  });
  const judge = await addEndpoint(server, { model: "owl" });
  const systems = [
    await addEndpoint(server, { model: "wren" }),
    await addEndpoint(server, { model: "rook" }),
  ];
  const runIds = [];
  for (const system of systems) runIds.push((await run(lab, system, { judgeId: judge.endpointId })).id);
  const { sampleId } = await drawAnchors(admin, { projectId, runIds, size: anchors });
  const linguist = await member(lab, "linguist");
  await scoreAnchors(lab, linguist, qualityOf);
  if (percent > 0) await splitSample(admin, { projectId, sampleId, percent });
  server.requests.length = 0;

  const { rubric } = (await listCriteria(admin, lab)).find(({ name }) => name === criterion);
  const subject = { projectId, sampleId, criterion, judgeId: judge.endpointId };
  /** Takes a worker's turn at the trial, without waiting for the queue. */
  async function finish({ trialId }: { trialId: string }) {
    await advanceTrial("system", { trialId, stop: new AbortController().signal });
    const row = (await summariseTrials(projectId, sampleId)).find(({ id }) => id === trialId);
    return { ...row, projectId, trialId };
  }
  const start = (draft = {}) => tryDraft(admin, { ...subject, rubric, ...draft });
  const attempt = async (draft = {}) => finish(await start(draft));
  return { lab, admin, linguist, server, judge, systems, runIds, subject, rubric, start, finish, attempt };
}

/** A sample's replies on one side of the split, read from the tables and not through the code under test. */
export function repliesOn(
  sampleId: string,
  side: "tuning" | "untouched",
): Promise<{ id: string; text: string }[]> {
  return db().output.findMany({
    where: {
      anchors: { some: { sampleId } },
      revision: { pair: { tuning: side === "tuning" ? { isNot: null } : null } },
    },
    select: { id: true, text: true },
    orderBy: { text: "asc" },
  });
}
