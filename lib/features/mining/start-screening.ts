import { z } from "zod";
import { miningLimits } from "@/lib/domain/mining/rule";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { enqueue } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { takeMiningTurn } from "./project-rules";
import { ranked, weightsOf } from "./ranked";

/** Asks a model about the best `count` candidates that wait and have no verdict. One at a time, so none is paid for twice. */
export const startScreening = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    endpointId: z.uuid(),
    count: z.int().min(1).max(miningLimits.screened).default(100),
  }),
  async run({ project }, { projectId, endpointId, count }): Promise<{ screeningId: string }> {
    const { id } = await transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      await requireEndpoint(tx, project, endpointId, "endpointId");
      if (await tx.screening.count({ where: { projectId, status: { in: ["running", "paused"] } } })) {
        throw new AppError("conflict", message("mining.errors.screeningUnderWay"));
      }
      const best = await ranked(tx, projectId, await weightsOf(tx, projectId), {
        where: Prisma.sql`c."status" IN ('open', 'accepted') AND c."hidden" IS NULL`,
        first: Prisma.sql`c."status" = 'accepted' DESC,`,
        take: count,
      });
      if (best.length === 0) throw new AppError("conflict", message("mining.errors.nothingToScreen"));
      const calls = { createMany: { data: best.map(({ id: candidateId }) => ({ candidateId })) } };
      return tx.screening.create({ data: { projectId, endpointId, calls } });
    });
    await enqueue({ kind: "screening", id });
    return { screeningId: id };
  },
});
