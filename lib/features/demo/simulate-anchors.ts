import { criterionApplies } from "@/lib/domain/rubric";
import { simulatedQuality } from "@/lib/models/simulated-model";
import { found } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { insertAnchorSample } from "../anchors/insert-anchor-sample";
import { runCriteria } from "../runs/run-criteria";
import { insertRows } from "./insert-rows";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";

/** The last few anchors get one linguist only, and wait for the visitor. */
const leftOpen = 5;

function simulatedScore(linguist: number, reply: string, criterion: string): number {
  const random = seededRandom(`${linguist}:${criterion}:${reply}`);
  const score = simulatedQuality(reply, criterion) + 0.7 * (random() + random() - 1);
  return Math.min(5, Math.max(1, Math.round(score)));
}

export async function simulateAnchors(
  tx: Db,
  projectId: string,
  runIds: string[],
  { linguists }: Cast,
): Promise<void> {
  await insertAnchorSample(tx, { projectId, runIds, size: 660, seed: 1, overlap: linguists.length });
  const criteria = await runCriteria(tx, found(runIds[0]));
  const tasks = await tx.task.findMany({
    where: { projectId, kind: "anchor" },
    include: { revision: true, anchor: { include: { output: true } } },
    orderBy: { position: "asc" },
  });
  const left = new Set(tasks.slice(-leftOpen));
  const answers = await simulateAnswers(tx, tasks, (task) =>
    linguists.slice(0, left.has(task) ? 1 : undefined),
  );
  const ratings = answers.flatMap(({ assignmentId, userId, task }) => {
    const { id: anchorId, output } = found(task.anchor);
    return criteria
      .filter(({ phenomena }) => criterionApplies(phenomena, found(task.revision).phenomenon))
      .map(({ name, rubricId, version }) => ({
        criterion: name,
        rubricId,
        rubricVersion: String(version),
        rater: userId,
        raterKind: "human" as const,
        score: simulatedScore(linguists.indexOf(userId), output.text ?? "", name),
        blind: true,
        outputId: output.id,
        anchorId,
        assignmentId,
      }));
  });
  await insertRows(tx, "Rating", ratings);
}
