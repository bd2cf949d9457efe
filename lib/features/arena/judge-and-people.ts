import type { JudgedComparison } from "@/lib/domain/avalon/results";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import type { Rating } from "@/lib/stats/scored-outputs";
import type { MetricAgreement } from "./arena.thread";
import { calculate } from "./plan-tournament";

/** Those that have been asked in both orders. */
export function judgedComparisons(tournamentId: string): Promise<(JudgedComparison & { id: string })[]> {
  return db().$queryRaw`
    SELECT c."id", t."side", t."method", t."gameId", v."metric", json_agg(v."methodWon" ORDER BY v."methodFirst" DESC) AS "won"
    FROM "SpeechComparison" c JOIN "GameTurn" t ON t."id" = c."turnId" JOIN "ComparisonVerdict" v ON v."comparisonId" = c."id"
    WHERE c."tournamentId" = ${tournamentId}::uuid
    GROUP BY c."id", t."id", v."metric" HAVING bool_and(v."status" <> 'pending') ORDER BY c."id", v."metric"`;
}

export type PersonsPreference = {
  id: string;
  metric: string;
  userId: string;
  methodWon: boolean;
  blind: boolean;
};

/** The answers that count. `id` is the comparison's. */
export function preferencesIn(tournamentId: string): Promise<PersonsPreference[]> {
  return db().$queryRaw`
    SELECT c."id", p."metric", a."userId", p."methodWon", p."blind"
    FROM "SpeechComparison" c JOIN "Task" t ON t."comparisonId" = c."id"
      JOIN "Assignment" a ON a."taskId" = t."id" AND a."counted" JOIN "Preference" p ON p."assignmentId" = a."id"
    WHERE c."tournamentId" = ${tournamentId}::uuid ORDER BY c."id", p."metric", a."userId"`;
}

export type PreferenceAgreement = { rows: MetricAgreement[]; answered: number; notBlind: number };

/**
 * A preference becomes a score, so that the judge is held to the same figures and bar as anywhere else: 1 for the
 * baseline, 3 for the method, and 2 for a judge whose word changed with the order. A game's comparisons are one item.
 */
export async function agreementOn(
  project: Project,
  tournamentId: string,
  judged: Awaited<ReturnType<typeof judgedComparisons>>,
): Promise<PreferenceAgreement> {
  const preferences = await preferencesIn(tournamentId);
  const byQuestion = groupBy(preferences, ({ id, metric }) => `${id} ${metric}`);
  const ratings = judged.flatMap(({ id, gameId, metric, won }): Rating[] => {
    const people = byQuestion.get(`${id} ${metric}`);
    if (!people) return [];
    const of = { outputId: id, itemId: gameId, criterion: metric, rubricVersion: null };
    return [
      {
        ...of,
        rater: "judge",
        raterKind: "judge",
        score: won.includes(null) ? null : 1 + won.filter(Boolean).length,
      },
      ...people.map(
        ({ userId, methodWon }): Rating => ({
          ...of,
          rater: userId,
          raterKind: "human",
          score: methodWon ? 3 : 1,
        }),
      ),
    ];
  });
  const distinct = (some: PersonsPreference[]): number => new Set(some.map(({ id }) => id)).size;
  return {
    rows:
      ratings.length > 0 ? await calculate("preferenceAgreement", { ratings, bar: project.trustBar }) : [],
    answered: distinct(preferences),
    notBlind: distinct(preferences.filter(({ blind }) => !blind)),
  };
}
