import { z } from "zod";
import { writtenPairContent } from "@/lib/domain/pair";
import { optionalText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, invalidField } from "@/lib/server/errors";
import { GoldUse } from "@/lib/server/generated/client";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { insertGold } from "./insert-gold";

export const goldKind = z.enum(["validate", "verify"]).default("validate");

export const addGold = defineUseCase({
  permission: "gold:write",
  input: inProject.extend({
    pair: writtenPairContent,
    kind: goldKind,
    use: z.enum(GoldUse).default("hidden"),
    good: z.boolean(),
    explanation: optionalText().default(""),
  }),
  run: ({ user }, { projectId, ...gold }): Promise<{ goldId: string }> =>
    transaction(async (tx) => {
      if (gold.use !== "hidden" && gold.kind !== "validate")
        throw invalidField("kind", message("gold.onlyHidden"));
      if (gold.use === "practice" && !gold.explanation) {
        throw invalidField("explanation", message("gold.needsExplanation"));
      }
      await requirePhenomena(tx, projectId, gold.pair.phenomenon, "pair.phenomenon");
      const goldId = await insertGold(tx, projectId, user.id, gold);
      if (!goldId) throw new AppError("conflict", message("gold.exists"));
      await audit(tx, { action: "gold.added", actorId: user.id, projectId, details: { goldId } });
      return { goldId };
    }),
});
