import type { Tournament } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type TournamentRow = Pick<
  Tournament,
  "id" | "number" | "name" | "status" | "withPeople" | "createdAt"
> & {
  games: number;
  ended: number;
  /** Its comparisons have been drawn for linguists. */
  sampled: boolean;
};

/** Newest first. */
export const listTournaments = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<TournamentRow[]> => db().$queryRaw`
    SELECT t."id", t."number", t."name", t."status"::text, t."withPeople", t."createdAt", t."sample" IS NOT NULL AS "sampled",
      count(g.*)::int AS "games", count(g."ending")::int AS "ended"
    FROM "Tournament" t JOIN "Game" g ON g."tournamentId" = t."id"
    WHERE t."projectId" = ${projectId}::uuid GROUP BY t."id" ORDER BY t."number" DESC`,
});
