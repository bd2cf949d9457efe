import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { requirePassword } from "./identities";

export const unlinkIdentity = defineUseCase({
  permission: "signedIn",
  input: noInput,
  run: ({ user }): Promise<void> =>
    transaction(async (tx) => {
      await requirePassword(tx, user.id);
      const { count } = await tx.identity.deleteMany({ where: { userId: user.id } });
      if (count > 0) await audit(tx, { action: "identity.unlinked", actorId: user.id, details: {} });
    }),
});
