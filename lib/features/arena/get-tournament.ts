import type { Side } from "@/lib/domain/avalon/rules";
import type { ArenaSettings } from "@/lib/domain/avalon/settings";
import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Tournament } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import type { JobProblem } from "../jobs/hold-job";
import type { JobProgress } from "../jobs/job-progress";
import type { Money } from "../jobs/within-budget";
import type { ComparisonSample } from "./draw-comparisons";
import { findTournament, inTournament, settingsOf } from "./load-game";

export type TournamentView = Pick<Tournament, "id" | "number" | "name" | "withPeople"> & {
  settings: ArenaSettings;
  models: Record<Side | "judge", string | null>;
  progress: JobProgress & { estimatedCost: number | null };
  games: number;
  ended: number;
  /** Speeches that wait for an admin. */
  held: number;
  comparisons: number;
  sample: ComparisonSample | null;
};

async function progressOf(tournament: Tournament): Promise<TournamentView["progress"]> {
  const { id, status, budget, spent, estimatedCost, estimatedCalls, createdAt } = tournament;
  const seconds = Math.min(60, Math.max(1, (Date.now() - createdAt.getTime()) / 1000));
  const [made] = await db().$queryRaw<Pick<JobProgress, "done" | "tokens" | "callsPerSecond">[]>`
    SELECT count(*)::int AS "done", sum("inputTokens" + "outputTokens")::float8 AS "tokens",
      count(*) FILTER (WHERE "finishedAt" > now() - interval '1 minute') / ${seconds}::float8 AS "callsPerSecond"
    FROM (SELECT "inputTokens", "outputTokens", "finishedAt" FROM "GameCall" WHERE "tournamentId" = ${id}::uuid
          UNION ALL
          SELECT "inputTokens", "outputTokens", "finishedAt" FROM "ComparisonVerdict"
          WHERE "tournamentId" = ${id}::uuid AND "sent" IS NOT NULL) calls`;
  const failing = { where: { tournamentId: id, status: "failed" }, select: { problem: true } } as const;
  const failures = [
    ...(await db().gameTurn.findMany(failing)),
    ...(await db().comparisonVerdict.findMany(failing)),
  ];
  const failure = failures[0] && { endpoint: "", message: failures[0].problem as Message };
  const counts = found(made);
  return {
    ...{ ...counts, status, budget, spent, estimatedCost, failed: failures.length },
    calls: status === "finished" ? counts.done : Math.max(counts.done, estimatedCalls),
    problem: status === "paused" ? (tournament.problem as JobProblem) : (failure ?? null),
  };
}

/** Only whether the budget is spent. */
const coarsely = ({ budget, spent }: Money): number | null =>
  budget === null ? null : (spent ?? budget) >= budget ? budget : 0;

export async function describeTournament(tournament: Tournament, userId: string): Promise<TournamentView> {
  const { id, number, name, withPeople, goodModelId, evilModelId, judgeId } = tournament;
  const nameOf = async (endpointId: string | null): Promise<string | null> =>
    endpointId && (await db().endpoint.findUniqueOrThrow({ where: { id: endpointId } })).name;
  const where = { tournamentId: id };
  const seated = await db().game.count({ where: { ...where, ending: null, seats: { some: { userId } } } });
  const progress = await progressOf(tournament);
  const { _count: games } = await db().game.aggregate({ where, _count: { id: true, ending: true } });
  return {
    ...{
      id,
      number,
      name,
      withPeople,
      settings: settingsOf(tournament),
      games: games.id,
      ended: games.ending,
    },
    models: {
      good: await nameOf(goodModelId),
      evil: await nameOf(evilModelId),
      judge: await nameOf(judgeId),
    },
    // The length of a prompt would tell a player which seats were shown others at the deal.
    progress: seated ? { ...progress, tokens: null, spent: coarsely(progress) } : progress,
    held: await db().gameTurn.count({ where: { ...where, status: "pending", held: true } }),
    comparisons: await db().speechComparison.count({ where }),
    sample: tournament.sample as ComparisonSample | null,
  };
}

export const getTournament = defineUseCase({
  permission: "project:manage",
  input: inTournament,
  run: async ({ user }, input): Promise<TournamentView> =>
    describeTournament(await findTournament(input), user.id),
});
