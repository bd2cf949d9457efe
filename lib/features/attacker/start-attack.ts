import { z } from "zod";
import { attackLanguages, attackLimits } from "@/lib/domain/attack";
import { budget } from "@/lib/domain/experiments/grid";
import { seed } from "@/lib/domain/run-settings";
import { audit } from "@/lib/server/audit";
import { enqueue } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePricedEndpoints } from "../jobs/within-budget";
import { insertAttack } from "./insert-attack";

export const startAttack = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    attackerId: z.uuid(),
    targetId: z.uuid(),
    drafts: z.int().min(1).max(attackLimits.drafts).default(30),
    language: z.enum(attackLanguages).default("en"),
    /** For each draft, the attacker's thinking included. */
    maxTokens: z.int().min(1).max(32_000).default(1500),
    seed: seed.default(1),
    budget,
  }),
  async run({ user, project }, input): Promise<{ attackId: string }> {
    await requirePricedEndpoints(project, input, ["attackerId", "targetId"]);
    const attackId = await transaction(async (tx) => {
      const { id } = await insertAttack(tx, { ...input, startedById: user.id });
      const details = { attackId: id, ...input };
      await audit(tx, { action: "attack.started", actorId: user.id, projectId: project.id, details });
      return id;
    });
    await enqueue({ kind: "attack", id: attackId });
    return { attackId };
  },
});
