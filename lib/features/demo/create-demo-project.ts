import { roles } from "@/lib/domain/permissions";
import { found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { insertProject } from "../projects/insert-project";
import { insertRelease } from "../releases/insert-release";
import { simulateWorkshop } from "../workshop/simulate-workshop";
import { simulateAnchors } from "./simulate-anchors";
import { simulateAttack } from "./simulate-attack";
import { simulateCampaign } from "./simulate-campaign";
import { simulateConversations } from "./simulate-conversations";
import { simulateMining } from "./simulate-mining";
import { simulateQuality } from "./simulate-quality";
import { simulateRounds } from "./simulate-round";
import { simulateRun } from "./simulate-run";
import { simulateTemplate } from "./simulate-template";
import { simulateValidation } from "./simulate-validation";
import { insertCast } from "./simulated-cast";

/** The starter pairs and their variants, taken round the whole loop by simulated people and models. One for each person. */
export const createDemoProject = defineUseCase({
  permission: "manager",
  input: noInput,
  run: ({ user }): Promise<{ projectId: string }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `demo:${user.id}`);
      const existing = await tx.membership.findFirst({
        where: { userId: user.id, role: "admin", removedAt: null, project: { simulated: true } },
      });
      if (existing) return { projectId: existing.projectId };

      const project = await insertProject(tx, { name: "Demo", simulated: true, userId: user.id, roles });
      const cast = await insertCast(tx, project.id);
      await simulateValidation(tx, project, cast);
      await simulateRounds(tx, project, cast);
      const release = await insertRelease(tx, project.id, "Starter set");
      const runIds = [await simulateRun(tx, release, "references", null, cast.judge)];
      for (const system of cast.systems) {
        const runId = await simulateRun(tx, release, "model", system, cast.judge);
        // Spread over every system, the anchors would be too few in a row to correct its gap.
        if (system.kind !== "base") runIds.push(runId);
      }
      await simulateRun(tx, release, "noContext", found(cast.systems.at(-1)), cast.judge);
      await simulateAnchors(tx, project.id, runIds, cast);
      await simulateWorkshop(tx, project.id);
      await simulateTemplate(tx, project, cast);
      await simulateMining(tx, project.id);
      await simulateQuality(tx, project.id, cast);
      await simulateCampaign(tx, project.id);
      await simulateAttack(tx, project, cast);
      await simulateConversations(tx, project, cast);
      return { projectId: project.id };
    }),
});
