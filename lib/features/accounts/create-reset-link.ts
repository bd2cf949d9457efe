import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type IssuedLink, issueLink } from "./access-links";
import { mayReset } from "./may-reset";

export const createResetLink = defineUseCase({
  permission: "manager",
  input: z.object({ userId: z.uuid() }),
  allowsToken: () => false,
  run: ({ user }, { userId }): Promise<IssuedLink> =>
    transaction(async (tx) => {
      if (!(await mayReset(tx, user.id, userId))) {
        throw new AppError("forbidden", message("errors.resetNeedsOwner"));
      }
      await audit(tx, { action: "password.linkMade", actorId: user.id, details: { userId } });
      return issueLink(tx, { kind: "reset", userId, createdById: user.id, days: 1 });
    }),
});
