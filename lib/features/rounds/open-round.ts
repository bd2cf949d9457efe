import { z } from "zod";
import { roundModes } from "@/lib/domain/round";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { situationsOf } from "./situations";

const budget = z.int().min(1).max(10_000_000).nullable().default(null);

export const openRound = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    name: nameText,
    mode: z.enum(roundModes).default("unfitting"),
    endpointId: z.uuid(),
    /** Further models, which make a pool with the first. */
    pooledWith: z.array(z.uuid()).max(19).default([]),
    triesPerSituation: z.int().min(1).max(20).default(5),
    triesPerPerson: budget,
    triesInAll: budget,
  }),
  run: ({ user, project }, { endpointId, pooledWith, ...rules }): Promise<{ roundId: string }> =>
    transaction(async (tx) => {
      await requireEndpoint(tx, project, endpointId, "endpointId");
      for (const id of pooledWith) await requireEndpoint(tx, project, id, "pooledWith");
      if (!(await tx.pairRevision.findFirst({ where: situationsOf(project.id, rules.mode) }))) {
        throw new AppError("conflict", message("errors.noSituations"));
      }
      const pool = [...new Set([endpointId, ...pooledWith])].map((id) => ({ endpointId: id }));
      const { id: roundId } = await tx.round
        .create({ data: { ...rules, pool: { createMany: { data: pool } } } })
        .catch(onNameTaken(rules.name));
      await audit(tx, {
        action: "round.opened",
        actorId: user.id,
        projectId: project.id,
        details: { roundId },
      });
      return { roundId };
    }),
});
