import { defineUseCase } from "@/lib/server/use-case";
import type { CostEstimate } from "./estimate-cost";
import { experimentInput, planExperiment } from "./plan-experiment";

/** Refuses whatever starting it would refuse, and calls no model. */
export const estimateExperiment = defineUseCase({
  permission: "project:manage",
  input: experimentInput,
  run: async ({ project }, input): Promise<CostEstimate> => (await planExperiment(project, input)).estimate,
});
