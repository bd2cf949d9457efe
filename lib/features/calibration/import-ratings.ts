import { z } from "zod";
import { defaultScale } from "@/lib/domain/rating";
import { mappingInQuery, upload } from "@/lib/domain/upload";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { importAtOnce } from "../imports/import-at-once";
import type { ImportReport, RatingsFound } from "../imports/import-report";

/** `setId` is null in a preview. */
export const importRatings = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    ...upload,
    mapping: mappingInQuery,
    scaleMin: z.coerce.number().default(defaultScale.min),
    scaleMax: z.coerce.number().default(defaultScale.max),
  }),
  async run(
    access,
    { mapping, scaleMin: min, scaleMax: max, ...file },
  ): Promise<ImportReport<RatingsFound> & { setId: string | null }> {
    const report = await importAtOnce<RatingsFound>(access, file, {
      kind: "ratings",
      mapping,
      scale: { min, max },
    });
    return { ...report, setId: report.stored?.ids[0] ?? null };
  },
});
