import { screeningFeature } from "@/lib/domain/mining/features";
import { always, learn, startingWeights, type Weights } from "@/lib/domain/mining/ranker";
import { Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { rulesOf } from "./project-rules";

/** Enough for a few hundred weights, and few enough to fit on every request. */
const decisionsLearnt = 2000;

export async function weightsOf(tx: Db, projectId: string): Promise<Weights> {
  const decided = await tx.candidate.findMany({
    where: { projectId, status: { not: "open" } },
    select: { features: true, hidden: true, status: true },
    orderBy: [{ decidedAt: "desc" }, { id: "asc" }],
    take: decisionsLearnt,
  });
  const examples = decided.map(({ features, hidden, status }) => ({
    features: hidden === null ? features : [...features, screeningFeature(hidden)],
    accepted: status !== "rejected",
  }));
  return learn(startingWeights((await rulesOf(tx, projectId)).rules), examples);
}

type Query = {
  /** A condition on the candidate `c`. */
  where: Prisma.Sql;
  /** What orders them before the score does, ending in a comma. */
  first?: Prisma.Sql;
  skip?: number;
  take: number;
};

/** Candidates of the sources that stand, the best first. No score is stored, so none can be stale. */
export async function ranked(
  tx: Db,
  projectId: string,
  weights: Weights,
  { where, first = Prisma.empty, skip = 0, take }: Query,
): Promise<{ id: string; score: number }[]> {
  const [ifHidden, ifLiteral] = [true, false].map((hidden) => weights.get(screeningFeature(hidden)) ?? 0);
  const rows = await tx.$queryRaw<{ id: string; logOdds: number }[]>`
    SELECT c."id", round(coalesce(sum(w."weight"), 0)::numeric, 6)::float8
      + CASE c."hidden" WHEN true THEN ${ifHidden}::float8 WHEN false THEN ${ifLiteral}::float8 ELSE 0 END AS "logOdds"
    FROM "Candidate" c JOIN "DialogueSource" s ON s."id" = c."sourceId" AND s."hash" IS NOT NULL
      CROSS JOIN unnest(c."features") AS f("name")
      LEFT JOIN unnest(${[...weights.keys()]}::text[], ${[...weights.values()]}::float8[]) AS w("name", "weight") ON w."name" = f."name"
    WHERE c."projectId" = ${projectId}::uuid AND ${where}
    GROUP BY c."id" ORDER BY ${first} "logOdds" DESC, c."position", c."id" LIMIT ${take} OFFSET ${skip}`;
  return rows.map(({ id, logOdds }) => ({
    id,
    score: 1 / (1 + Math.exp(-logOdds - (weights.get(always) ?? 0))),
  }));
}
