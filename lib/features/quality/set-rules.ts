import { type QualityRules, qualityRules } from "@/lib/domain/quality/rules";
import { audit } from "@/lib/server/audit";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { rulesOf } from "./rules-of";

export const getRules = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<QualityRules> => rulesOf(db(), projectId),
});

export const setRules = defineUseCase({
  permission: "project:manage",
  input: inProject.extend(qualityRules.partial().shape),
  run: ({ user }, { projectId, ...changes }): Promise<void> =>
    transaction(async (tx) => {
      const create = { ...(await rulesOf(tx, projectId)), ...changes, projectId };
      await tx.qualityRules.upsert({ where: { projectId }, create, update: changes });
      await audit(tx, { action: "qualityRules.set", actorId: user.id, projectId, details: changes });
    }),
});
