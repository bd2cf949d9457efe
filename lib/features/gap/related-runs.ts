import { found } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

const include = {
  rubrics: { select: { rubricId: true, phenomena: true }, orderBy: { rubricId: "asc" } },
} as const;

export type JudgedRun = Prisma.RunGetPayload<{ include: typeof include }>;

/** Why two runs' replies cannot be compared, if they cannot. */
export type Unlike = "otherJudge" | "otherRubrics";

export function unlike(first: JudgedRun, second: JudgedRun): Unlike | null {
  if (first.judgeId !== second.judgeId) return "otherJudge";
  const rubrics = (run: JudgedRun): string =>
    JSON.stringify(run.rubrics.map(({ rubricId, phenomena }) => [rubricId, phenomena.toSorted()]));
  return rubrics(first) === rubrics(second) ? null : "otherRubrics";
}

export type RelatedRuns = {
  run: JudgedRun;
  /** The other models on its release, oldest first. */
  models: JudgedRun[];
  references: JudgedRun | null;
  noContext: JudgedRun | null;
};

/** A report draws only on runs that have finished, and a before-and-after only on its own two. */
export type Scope = { finishedOnly?: boolean; among?: string[] };

/** A cancelled run is passed over. A control has the run's seed, so its options were rotated alike. */
export async function relatedRuns(
  tx: Db,
  projectId: string,
  runId: string,
  { finishedOnly, among }: Scope = {},
): Promise<RelatedRuns> {
  const run = found(await tx.run.findUnique({ where: { id: runId, projectId }, include }));
  const others = await tx.run.findMany({
    where: {
      projectId,
      releaseId: run.releaseId,
      id: { not: runId, in: among },
      status: finishedOnly ? "finished" : { not: "cancelled" },
    },
    include,
    orderBy: { number: "asc" },
  });
  const covers = ({ split }: JudgedRun): boolean => split === null || split === run.split;
  const newest = (fits: (other: JudgedRun) => boolean): JudgedRun | null =>
    (run.kind === "model" && others.filter(covers).findLast(fits)) || null;
  return {
    run,
    models: others.filter(({ kind }) => kind === "model"),
    references: newest((other) => other.kind === "references" && !unlike(run, other)),
    noContext: newest(
      ({ kind, endpointId, seed, answersBy }) =>
        kind === "noContext" &&
        endpointId === run.endpointId &&
        seed === run.seed &&
        answersBy === run.answersBy,
    ),
  };
}
