import { z } from "zod";
import { starterPairs } from "@/lib/domain/starter/pairs";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertPairs, type NewPair } from "./insert-pairs";

export const newStarterPairs: NewPair[] = starterPairs.map((pair) => ({
  ...pair,
  externalId: pair.id,
  modelWritten: true,
}));

export const addStarterPairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ accept: z.boolean().default(false) }),
  run: ({ user, project }, { projectId, accept }): Promise<{ added: number }> =>
    transaction(async (tx) => {
      const origin = { project, source: "import", userId: user.id, accept } as const;
      const { length: added } = await insertPairs(tx, origin, newStarterPairs);
      await audit(tx, {
        action: "pairs.starterAdded",
        actorId: user.id,
        projectId,
        details: { added, accept },
      });
      return { added };
    }),
});
