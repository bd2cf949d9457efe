import { defineUseCase } from "@/lib/server/use-case";
import type { CostEstimate } from "../experiments/estimate-cost";
import { planRuns, runsInput } from "./plan-runs";

/** Calls no model. */
export const estimateRuns = defineUseCase({
  permission: "project:manage",
  input: runsInput,
  run: async ({ project }, input): Promise<CostEstimate> => (await planRuns(project, input)).estimate,
});
