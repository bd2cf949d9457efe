import { z } from "zod";
import { identityClaims } from "@/lib/domain/identity";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Holder, holderOf } from "./identities";

/** It believes the claims, so only the server may call it, once it has checked the provider's token. */
export const signInByIdentity = defineUseCase({
  permission: "system",
  input: z.object({ claims: identityClaims }),
  async run(_, { claims }): Promise<Holder> {
    const holder = await holderOf(db(), claims);
    if (!holder) throw new AppError("signedOut", message("accounts.oidc.unknown"));
    return holder;
  },
});
