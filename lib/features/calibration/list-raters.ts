import { defineUseCase } from "@/lib/server/use-case";
import type { RaterProfile } from "@/lib/stats/rater-profiles";
import { calibrate, criterionView, jobFor } from "./calibration-view";

/** Each person's severity, drift and ceiling on one criterion. */
export const listRaters = defineUseCase({
  permission: "project:manage",
  input: criterionView,
  run: async ({ project }, view): Promise<RaterProfile[]> =>
    calibrate("ratersOf", (await jobFor(project, view)).job),
});
