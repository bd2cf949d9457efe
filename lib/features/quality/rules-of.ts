import { defaultRules, type QualityRules } from "@/lib/domain/quality/rules";
import type { Db } from "@/lib/server/runtime";

export async function rulesOf(tx: Db, projectId: string): Promise<QualityRules> {
  return (
    (await tx.qualityRules.findUnique({ where: { projectId }, omit: { projectId: true } })) ?? defaultRules
  );
}
