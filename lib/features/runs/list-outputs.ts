import { z } from "zod";
import { outcomes } from "@/lib/domain/gap/two-by-two";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { phenomenonName } from "@/lib/domain/pair";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { matchingPairs } from "../gap/matching-pairs";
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
    page: pageNumber,
  }),
  async run({ project }, { projectId, runId, page, ...filter }): Promise<Page<PairOutputs>> {
    const run = found(await db().run.findUnique({ where: { id: runId, projectId } }));
    const positions = await matchingPairs(run, filter, project.passScore);
    const { skip, take } = pageWindow(page);
    return {
      rows: await pairOutputs(run, positions.slice(skip, skip + take)),
      total: positions.length,
      page,
    };
  },
});
