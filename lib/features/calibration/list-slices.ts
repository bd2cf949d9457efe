import { defineUseCase } from "@/lib/server/use-case";
import type { SliceRow } from "@/lib/stats/calibration";
import { calibrate, criterionView, jobFor } from "./calibration-view";

/** One criterion's agreement within each phenomenon, language and system, where there are several. */
export const listSlices = defineUseCase({
  permission: "project:manage",
  input: criterionView,
  run: async ({ project }, view): Promise<SliceRow[]> =>
    calibrate("slicesOf", (await jobFor(project, view)).job),
});
