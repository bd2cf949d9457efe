import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type MyIdentity = { provider: string; linked: boolean };

/** Null where no provider is set up. */
export const getMyIdentity = defineUseCase({
  permission: "signedIn",
  input: noInput,
  async run({ user }): Promise<MyIdentity | null> {
    const { oidc } = runtime().config;
    if (!oidc) return null;
    const count = await db().identity.count({ where: { userId: user.id, issuer: oidc.issuer } });
    return { provider: oidc.name, linked: count > 0 };
  },
});
