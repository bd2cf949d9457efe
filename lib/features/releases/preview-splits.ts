import { type SplitReport, splitting } from "@/lib/domain/splits/splitting";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { planSplits } from "./plan-splits";
import { releasable } from "./releasable";

/** What freezing would give. A release cannot be changed or deleted, so this is where to learn of a bad split. */
export const previewSplits = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ splitting }),
  async run(_, { projectId, splitting }): Promise<SplitReport> {
    const items = await transaction((tx) => releasable(tx, projectId));
    return (await planSplits(projectId, items, splitting)).report;
  },
});
