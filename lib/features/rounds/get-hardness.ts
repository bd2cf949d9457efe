import { z } from "zod";
import { type Standing, weakest } from "@/lib/domain/gap/judge-standing";
import { changeFrom, type Difficulty, difficultyOf, type RoundHardness } from "@/lib/domain/hardness";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { groupBy } from "@/lib/stats/group-by";
import { readPairs, releaseReader } from "../gap/read-release";
import { readResults } from "../gap/read-results";
import { relatedRuns } from "../gap/related-runs";
import { parsePairs, resultsOf } from "../gap/stored-results";
import { describeRuns, type RunFacts } from "../runs/describe-runs";

export type Hardness = {
  run: RunFacts;
  simulated: boolean;
  /** The weakest standing of the judge behind the pass rates. */
  judge: Standing | null;
  /** The release's pairs that came from no round. */
  before: Difficulty;
  /** Those with items in the release, oldest first. */
  rounds: RoundHardness[];
};

type HardItem = { position: number; situation: number; roundId: string; endpointId: string };

/** How one run did on each round's hard items, beside the rest of its release. */
export const getHardness = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run({ project }, { projectId, runId }): Promise<Hardness> {
    const facts = found((await describeRuns(projectId, runId)).find(({ kind }) => kind === "model"));
    const { run, models } = await relatedRuns(db(), projectId, runId);
    const read = await releaseReader(run.releaseId);
    const stored = await readResults(read, project, run, models);
    const hardItems = await db().$queryRaw<HardItem[]>`
      SELECT p."position", s."position" AS "situation", a."roundId", a."endpointId"
      FROM "Attempt" a JOIN "Pair" p ON p."id" = a."pairId"
        JOIN "PairRevision" r ON r."id" = a."revisionId" JOIN "Pair" s ON s."id" = r."pairId"
      WHERE p."projectId" = ${projectId}::uuid`;
    const origins = new Map(hardItems.map((item) => [item.position, item]));
    const results = resultsOf(parsePairs(await readPairs(read)), stored).map((pair) => ({
      ...pair,
      situation: origins.get(pair.position)?.situation ?? pair.position,
    }));
    const byRound = groupBy(results, ({ position }) => origins.get(position)?.roundId ?? null);
    const before = difficultyOf(byRound.get(null) ?? [], project.passScore);

    const all = await db().round.findMany({ where: { projectId }, orderBy: { createdAt: "asc" } });
    const rounds = all.flatMap(({ id, name }) => {
      const pairs = byRound.get(id);
      if (!pairs) return [];
      const difficulty = difficultyOf(pairs, project.passScore);
      const aimedAtIt = pairs.some(({ position }) => origins.get(position)?.endpointId === run.endpointId);
      return [{ id, name, aimedAtIt, ...difficulty, change: changeFrom(before, difficulty) }];
    });
    const judge = run.judgeId ? weakest(stored.judge.map(({ standing }) => standing)) : null;
    return { run: facts, simulated: project.simulated, judge, before, rounds };
  },
});
