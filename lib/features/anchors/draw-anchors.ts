import { z } from "zod";
import { seed } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { invalidField, notFound } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertAnchorSample } from "./insert-anchor-sample";

export const drawAnchors = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    runIds: z
      .array(z.uuid())
      .min(1)
      .max(100)
      .overwrite((ids) => [...new Set(ids)]),
    size: z.int().min(1).max(100_000).default(500),
    seed: seed.default(1),
    overlap: z.int().min(1).max(9).default(2),
  }),
  run: ({ user }, sample): Promise<{ sampleId: string }> =>
    transaction(async (tx) => {
      const { projectId, runIds } = sample;
      const runs = await tx.run.findMany({
        where: { projectId, id: { in: runIds } },
        include: { rubrics: { select: { rubricId: true, phenomena: true }, orderBy: { rubricId: "asc" } } },
      });
      if (runs.length !== runIds.length) throw notFound();
      const unfinished = runs.find(({ status }) => status !== "finished");
      if (unfinished)
        throw invalidField("runIds", message("errors.runsUnfinished", { number: unfinished.number }));
      if (new Set(runs.map(({ releaseId, rubrics }) => JSON.stringify([releaseId, rubrics]))).size > 1) {
        throw invalidField("runIds", message("errors.runsDiffer"));
      }
      const { id: sampleId } = await insertAnchorSample(tx, sample);
      await audit(tx, {
        action: "anchors.drawn",
        actorId: user.id,
        projectId,
        details: { sampleId, ...sample },
      });
      return { sampleId };
    }),
});
