import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

/** Signs the person out of every browser, this one too, and ends their tokens. */
export const endSessions = defineUseCase({
  permission: "signedIn",
  // It asks for a word, so that an empty request cannot do it.
  input: z.object({ everywhere: z.literal(true) }),
  run: ({ user }): Promise<void> =>
    transaction(async (tx) => {
      await tx.user.update({ where: { id: user.id }, data: { sessionVersion: { increment: 1 } } });
      await audit(tx, { action: "sessions.ended", actorId: user.id, details: {} });
    }),
});
