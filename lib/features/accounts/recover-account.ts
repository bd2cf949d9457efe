import { z } from "zod";
import { emailAddress } from "@/lib/domain/account";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type IssuedLink, issueLink } from "./access-links";

/** A reset link from the command line, for an owner who has nobody to ask. */
export const recoverAccount = defineUseCase({
  permission: "system",
  input: z.object({ email: emailAddress }),
  run: (_, { email }): Promise<IssuedLink> =>
    transaction(async (tx) => {
      const user = await tx.user.findUnique({ where: { email, simulated: false } });
      if (!user) throw new AppError("notFound", message("errors.noSuchAccount", { email }));
      await audit(tx, { action: "password.linkMade", actorId: null, details: { userId: user.id } });
      return issueLink(tx, { kind: "reset", userId: user.id, days: 1 });
    }),
});
