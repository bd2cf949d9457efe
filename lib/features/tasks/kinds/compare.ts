// An anchor that is a comparison of two speeches from the arena.

import { speechMetrics } from "@/lib/domain/avalon/settings";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Tournament } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import type { Compared } from "../../arena/comparisons";
import { playersNames, shownComparison, withSpeeches } from "../../arena/comparisons";
import type { ComparisonSample } from "../../arena/draw-comparisons";
import { settingsOf } from "../../arena/load-game";
import { isBlind, type KindRules, type Work } from "./kind";

/** Each person gets an order of their own, so that a liking for the first speech cancels out. */
const methodIsFirst = ({ userId, taskId }: Work): boolean => seededRandom(`${taskId}:${userId}`)() < 0.5;

const comparisonOf = (
  tx: Db,
  { comparisonId }: Work["task"],
): Promise<Compared & { tournament: Tournament }> =>
  tx.speechComparison.findUniqueOrThrow({
    where: { id: comparisonId ?? "" },
    include: { ...withSpeeches, tournament: true },
  });

export const compare: KindRules<"anchor"> = {
  order: "personal",

  async view(tx, work) {
    const { tournament, ...compared } = await comparisonOf(tx, work.task);
    const { position, speeches } = shownComparison(
      compared,
      methodIsFirst(work),
      await playersNames(tx, tournament),
    );
    return { kind: "anchor", position, speeches, language: settingsOf(tournament).language };
  },

  async store(tx, work, { preferences }) {
    const given = new Map(preferences.map(({ metric, better }) => [metric, better]));
    if (preferences.length !== speechMetrics.length || given.size !== preferences.length)
      throw invalidField("answer.preferences", message("arena.errors.everyMetric"));
    const [methodFirst, blind] = [methodIsFirst(work), await isBlind(tx, work)];
    await tx.preference.createMany({
      data: preferences.map(({ metric, better }) => ({
        ...{ assignmentId: work.id, metric, methodFirst, blind },
        methodWon: (better === "A") === methodFirst,
      })),
    });
  },

  settle: async () => "close",
  reopen: async (tx, task) => ((await comparisonOf(tx, task)).tournament.sample as ComparisonSample).overlap,
};
