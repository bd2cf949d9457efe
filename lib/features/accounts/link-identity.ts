import { z } from "zod";
import { identityClaims } from "@/lib/domain/identity";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { onDuplicate } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { requirePassword } from "./identities";

/** It believes the claims, so it must never have a route: the server calls it once it has checked the provider's token. */
export const linkIdentity = defineUseCase({
  permission: "signedIn",
  input: z.object({ claims: identityClaims }),
  run: ({ user }, { claims: { issuer, subject } }): Promise<void> =>
    transaction(async (tx) => {
      await requirePassword(tx, user.id);
      const identity = { issuer, subject, userId: user.id };
      if ((await tx.identity.count({ where: identity })) > 0) return;
      await tx.identity
        .create({ data: identity })
        .catch(onDuplicate(new AppError("conflict", message("accounts.oidc.taken"))));
      // The log outlives anonymising, so it does not name the subject.
      await audit(tx, { action: "identity.linked", actorId: user.id, details: { issuer } });
    }),
});
