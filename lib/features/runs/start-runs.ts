import { z } from "zod";
import { runSettings } from "@/lib/domain/run-settings";
import { splits } from "@/lib/domain/splits/splitting";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { found, invalidField } from "@/lib/server/errors";
import { enqueueRun } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requireEndpoint } from "../endpoints/require-endpoint";
import { insertRun } from "./insert-run";

/** One run for each endpoint, all on the same release, judge and settings. */
export const startRuns = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    releaseId: z.uuid(),
    endpointIds: z.array(z.uuid()).max(20).default([]),
    /** Adds a control for each endpoint: its questions again, without their context. */
    noContext: z.boolean().default(false),
    /** Adds a run in which the judge scores the pairs' own references. */
    references: z.boolean().default(false),
    /** Left out, the whole release. */
    split: z.enum(splits).nullable().default(null),
    judgeId: z.uuid().nullable().default(null),
    ...runSettings.shape,
  }),
  async run(
    { user, project },
    { endpointIds, noContext, references, ...settings },
  ): Promise<{ runIds: string[] }> {
    const { projectId, releaseId, judgeId } = settings;
    if (endpointIds.length === 0 && (noContext || !references))
      throw invalidField("endpointIds", message("runs.errors.noModel"));
    const runIds = await transaction(async (tx) => {
      found(await tx.release.findUnique({ where: { id: releaseId, projectId } }));
      if (judgeId) await requireEndpoint(tx, project, judgeId, "judgeId");
      const ids: string[] = [];
      for (const endpointId of new Set(endpointIds)) {
        await requireEndpoint(tx, project, endpointId, "endpointIds");
        ids.push((await insertRun(tx, { ...settings, endpointId })).id);
        if (noContext) ids.push((await insertRun(tx, { ...settings, endpointId, kind: "noContext" })).id);
      }
      if (references)
        ids.push((await insertRun(tx, { ...settings, endpointId: null, kind: "references" })).id);
      await audit(tx, { action: "runs.started", actorId: user.id, projectId, details: { runIds: ids } });
      return ids;
    });
    for (const runId of runIds) await enqueueRun(runId);
    return { runIds };
  },
});
