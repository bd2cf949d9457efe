import { z } from "zod";
import { outcomes } from "@/lib/domain/gap/two-by-two";
import { type Page, pagedByPlace, pageOfAll } from "@/lib/domain/paging";
import { phenomenonName } from "@/lib/domain/pair";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { matchingPairs } from "../gap/matching-pairs";
import { keptOnceFinished } from "./kept-once-finished";
import { type PairOutputs, pairOutputs } from "./pair-outputs";

/** The rows behind a run's numbers: each pair with its answers and the judge's verdicts. */
export const listOutputs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    runId: z.uuid(),
    /** The pairs that have this phenomenon alone, as in its row of the gap. */
    phenomenon: phenomenonName.optional(),
    /** The pairs that have several. */
    cases: z.literal("hard").optional(),
    language: z.string().max(40).optional(),
    /** A cell of the table of understood × said well. */
    outcome: z.enum(outcomes).optional(),
    ...pagedByPlace,
  }),
  async run({ project }, { projectId, runId, page, cursor, ...filter }): Promise<Page<PairOutputs>> {
    const run = found(await db().run.findUnique({ where: { id: runId, projectId } }));
    const positions = await keptOnceFinished(
      run,
      `pairs ${JSON.stringify([filter, project.passScore])}`,
      () => matchingPairs(run, filter, project.passScore),
    );
    const shown = pageOfAll(positions, { page, cursor });
    return { ...shown, rows: await pairOutputs(run, shown.rows) };
  },
});
