import { z } from "zod";
import { runSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { enqueueRun } from "@/lib/server/queue";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject, type UseCase } from "@/lib/server/use-case";
import { insertRun } from "../runs/insert-run";
import { relatedRuns } from "./related-runs";

type Start = UseCase<{ projectId: string; runId: string }, { runId: string }>;

/** Starts the run that a model's run is read beside, set up to match it. Where there is one, that is returned. */
function startCompanion(kind: "references" | "noContext"): Start {
  return defineUseCase({
    permission: "project:manage",
    input: inProject.extend({ runId: z.uuid() }),
    async run({ user }, { projectId, runId }) {
      const id = await transaction(async (tx) => {
        await takeTurn(tx, `runs:${projectId}`);
        const { run, [kind]: existing } = await relatedRuns(tx, projectId, runId);
        if (run.kind !== "model") throw new AppError("conflict", message("runs.errors.notAModel"));
        if (kind === "noContext" && !run.endpointId)
          throw new AppError("conflict", message("runs.errors.madeElsewhere"));
        if (existing) return existing.id;
        const { releaseId, judgeId, rubrics, split } = run;
        const endpointId = kind === "references" ? null : run.endpointId;
        const like = { ...runSettings.parse(run), projectId, releaseId, judgeId, rubrics, split };
        const started = await insertRun(tx, { ...like, kind, endpointId });
        await audit(tx, {
          action: "runs.started",
          actorId: user.id,
          projectId,
          details: { runIds: [started.id] },
        });
        return started.id;
      });
      await enqueueRun(id);
      return { runId: id };
    },
  });
}

export const startReferencesRun = startCompanion("references");
export const startNoContextRun = startCompanion("noContext");
