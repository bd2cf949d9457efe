import { z } from "zod";
import { miningLimits, miningRule } from "@/lib/domain/mining/rule";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, invalidField } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { scanStored } from "./mining.thread";
import { rulesOf, takeMiningTurn } from "./project-rules";
import type { Scan } from "./scan";
import { storeScan } from "./store-scan";

/** Replaces the project's rules, and looks through every source again. */
export const saveRules = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    /** The version that was edited. */
    version: z.int().min(0),
    rules: z.array(miningRule).max(miningLimits.rules),
  }),
  async run({ user }, { projectId, version, rules }): Promise<{ version: number }> {
    if (new Set(rules.map(({ id }) => id)).size < rules.length)
      throw invalidField("rules", message("mining.errors.repeatedId"));
    const standing = {
      where: { projectId, hash: { not: null } },
      select: { id: true, projectId: true },
    } as const;
    const scans = new Map<string, Scan>();
    for (const { id } of await db().dialogueSource.findMany(standing)) {
      const { turns } = await db().dialogueSource.findUniqueOrThrow({ where: { id } });
      if (turns) scans.set(id, await onThread<typeof scanStored>("mining", { turns, rules }, "scanStored"));
    }
    return transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      const changed = new AppError("conflict", message("mining.errors.changed"));
      if ((await rulesOf(tx, projectId)).version !== version) throw changed;
      for (const source of await tx.dialogueSource.findMany(standing)) {
        const scan = scans.get(source.id);
        if (!scan) throw changed;
        await storeScan(tx, source, scan);
      }
      const saved = { version: version + 1, rules };
      await tx.miningRules.upsert({ where: { projectId }, create: { projectId, ...saved }, update: saved });
      await audit(tx, { action: "miningRules.saved", actorId: user.id, projectId, details: saved });
      return { version: saved.version };
    });
  },
});
