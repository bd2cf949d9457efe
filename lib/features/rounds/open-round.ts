import { z } from "zod";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { situationsOf } from "./situations";

export const openRound = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    name: nameText,
    endpointId: z.uuid(),
    triesPerSituation: z.int().min(1).max(20).default(5),
  }),
  run: ({ user, project }, data): Promise<{ roundId: string }> =>
    transaction(async (tx) => {
      await requireEndpoint(tx, project, data.endpointId, "endpointId");
      if (!(await tx.pairRevision.findFirst({ where: situationsOf(project.id) }))) {
        throw new AppError("conflict", message("errors.noSituations"));
      }
      const { id: roundId } = await tx.round.create({ data }).catch(onNameTaken(data.name));
      await audit(tx, {
        action: "round.opened",
        actorId: user.id,
        projectId: project.id,
        details: { roundId },
      });
      return { roundId };
    }),
});
