import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export const deleteEndpoint = defineUseCase({
  permission: "owner",
  input: z.object({ endpointId: z.uuid() }),
  run: ({ user }, { endpointId }): Promise<void> =>
    transaction(async (tx) => {
      const where = { id: endpointId, simulated: false };
      const { name, _count } = found(await tx.endpoint.findUnique({ where, include: { _count: true } }));
      if (Object.values(_count).some((uses) => uses > 0)) {
        throw new AppError("conflict", message("errors.endpointInUse"));
      }
      await tx.endpoint.delete({ where });
      await audit(tx, { action: "endpoint.deleted", actorId: user.id, details: { endpointId, name } });
    }),
});
