import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeMiningTurn } from "./project-rules";

/** An accepted candidate goes to annotators first. "open" takes a decision back. */
export const decideCandidate = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ candidateId: z.uuid(), decision: z.enum(["accepted", "rejected", "open"]) }),
  run: ({ user }, { projectId, candidateId, decision }): Promise<void> =>
    transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      const where = { id: candidateId, projectId };
      const { status } = found(await tx.candidate.findUnique({ where }));
      if (status === "refined") throw new AppError("conflict", message("mining.errors.refined"));
      if (status === decision) return;
      await tx.candidate.update({
        where,
        data: { status: decision, decidedAt: decision === "open" ? null : new Date() },
      });
      await audit(tx, {
        action: "candidate.decided",
        actorId: user.id,
        projectId,
        details: { candidateId, decision },
      });
    }),
});
