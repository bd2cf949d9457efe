import { z } from "zod";
import { seed } from "@/lib/domain/run-settings";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertSplit } from "./insert-split";

/** Once for each sample, and for good: a split that could be drawn again could be shopped for. */
export const splitSample = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    sampleId: z.uuid(),
    percent: z.int().min(5).max(80).default(30),
    seed: seed.default(1),
  }),
  run: ({ user }, { projectId, sampleId, percent, seed }): Promise<{ pairs: number }> =>
    transaction(async (tx) => {
      const split = { sampleId, share: percent / 100, seed };
      const pairs = await insertSplit(tx, { projectId, ...split });
      await audit(tx, { action: "anchors.split", actorId: user.id, projectId, details: { ...split, pairs } });
      return { pairs };
    }),
});
