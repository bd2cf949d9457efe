import type { MiningRule } from "@/lib/domain/mining/rule";
import { starterRules } from "@/lib/domain/mining/starter-rules";
import { type Db, takeTurn } from "@/lib/server/runtime";

export type ProjectRules = { version: number; rules: MiningRule[] };

export async function rulesOf(tx: Db, projectId: string): Promise<ProjectRules> {
  const stored = await tx.miningRules.findUnique({ where: { projectId } });
  return stored
    ? { version: stored.version, rules: stored.rules as MiningRule[] }
    : { version: 0, rules: starterRules };
}

/** Whatever changes a project's rules, candidates or leases takes this lock, and before a person's. */
export function takeMiningTurn(tx: Db, projectId: string): Promise<void> {
  return takeTurn(tx, `mining:${projectId}`);
}
