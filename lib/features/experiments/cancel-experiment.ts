import { defineUseCase } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";
import { findExperiment, inExperiment } from "./in-experiment";

export const cancelExperiment = defineUseCase({
  permission: "project:manage",
  input: inExperiment,
  async run(_, input): Promise<void> {
    for (const { id } of (await findExperiment(input)).runs) await cancelJob({ kind: "run", id });
  },
});
