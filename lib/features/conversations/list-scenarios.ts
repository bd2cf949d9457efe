import type { ScenarioContent } from "@/lib/domain/conversation";
import type { Scenario } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { scenarioOf } from "./transcript";

export type ScenarioRow = Pick<Scenario, "id" | "name" | "version" | "modelWritten" | "active"> & {
  content: ScenarioContent;
};

export const listScenarios = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<ScenarioRow[]> {
    const scenarios = await db().scenario.findMany({
      where: { projectId },
      omit: { projectId: true, position: true, createdAt: true },
      orderBy: { position: "asc" },
    });
    return scenarios.map((scenario) => ({ ...scenario, content: scenarioOf(scenario) }));
  },
});
