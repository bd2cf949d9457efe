import type { JudgeCheck } from "@/lib/domain/workshop-results";
import { found } from "@/lib/server/errors";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import type { BothOrders } from "@/lib/stats/order-effects";
import { trialScores } from "./score-sets";
import { entering, type SideAnchor, sideAnchors } from "./side-anchors";
import { summariseTrials, type TrialRow } from "./summarise-trials";
import type * as jobs from "./workshop.thread";

const statistics = statisticsIn<typeof jobs>("workshop");

async function askAgainResult(trial: TrialRow, untouched: SideAnchor[]): Promise<JudgeCheck["askAgain"]> {
  const again = await trialScores(trial.id);
  const outputs = entering(
    untouched.filter(({ criterion }) => criterion === trial.criterion),
    ({ outputId }) => again.has(outputId),
  ).flatMap(({ outputId, item, original: first, weight }) =>
    first === null ? [] : { item, first, second: again.get(outputId) ?? null, weight },
  );
  return { ...(await statistics("repeatsOf", outputs)), seed: found(trial.seed) };
}

async function bothOrdersResult(trial: TrialRow): Promise<JudgeCheck["bothOrders"]> {
  const calls = await db().trialCall.findMany({
    where: { trialId: trial.id },
    select: { outputId: true, secondOutputId: true, verdict: true },
    orderBy: { outputId: "asc" },
  });
  const matches = groupBy(calls, ({ outputId, secondOutputId }) => [outputId, secondOutputId].sort().join());
  const pairs = [...matches.values()].map(
    ([one, other]): BothOrders => [found(one).verdict, found(other).verdict],
  );
  return { ...(await statistics("ordersOf", pairs)), seed: found(trial.seed) };
}

/** The newest finished check of each kind, for each criterion and judge that has one, or for just one criterion. */
export async function judgeChecks(projectId: string, sampleId: string, only?: string): Promise<JudgeCheck[]> {
  const finished = (await summariseTrials(projectId, sampleId)).filter(
    ({ draftId, status, criterion }) =>
      draftId === null && status === "finished" && (!only || criterion === only),
  );
  const anyAskedAgain = finished.some(({ kind }) => kind === "askAgain");
  const untouched = anyAskedAgain ? await sideAnchors(sampleId, "untouched", only) : [];
  const checks: JudgeCheck[] = [];
  for (const own of groupBy(finished, ({ rubricId, judgeId }) => `${rubricId} ${judgeId}`).values()) {
    const { criterion, judgeId, judge } = found(own[0]);
    const again = own.find(({ kind }) => kind === "askAgain");
    const orders = own.find(({ kind }) => kind === "bothOrders");
    checks.push({
      criterion,
      judgeId,
      judge,
      askAgain: again ? await askAgainResult(again, untouched) : null,
      bothOrders: orders ? await bothOrdersResult(orders) : null,
    });
  }
  return checks;
}
