import { z } from "zod";
import { lastFigures } from "@/lib/server/last-figures";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { calibrationKey, keptCalibration } from "../calibration/get-calibration";
import { gapKey, keptGap } from "../gap/get-gap";
import { large } from "./large";

type Subject = { id: string; projectId: string; kind: "source" | "run" };

/** Of each kind, only so many of the newest are prepared. */
const newest = 5;
/** Every reply is scored on about this many criteria. */
const criteriaAnAnchor = 4;

function largeSubjects(): Promise<Subject[]> {
  return db().$queryRaw<Subject[]>`
    SELECT "id", "projectId", "kind" FROM (
      (SELECT s."id", s."projectId", s."createdAt", 'source' AS "kind" FROM "RatingSet" s
       WHERE EXISTS (SELECT FROM "Rating" WHERE "setId" = s."id" OFFSET ${2 * large.scoredOutputs})
       ORDER BY s."createdAt" DESC LIMIT ${newest})
      UNION ALL
      (SELECT s."id", s."projectId", s."createdAt", 'source' FROM "AnchorSample" s
       WHERE EXISTS (SELECT FROM "Anchor" a WHERE a."sampleId" = s."id"
                       AND (SELECT "answered" FROM "Task" WHERE "anchorId" = a."id") > 0
                     OFFSET ${large.scoredOutputs / criteriaAnAnchor})
       ORDER BY s."createdAt" DESC LIMIT ${newest})
      UNION ALL
      (SELECT r."id", r."projectId", r."finishedAt", 'run' FROM "Run" r
       WHERE r."kind" = 'model' AND r."status" = 'finished'
         AND EXISTS (SELECT FROM "ReleaseItem" WHERE "releaseId" = r."releaseId" OFFSET ${large.pairs})
       ORDER BY r."finishedAt" DESC LIMIT ${newest})
    ) subjects ORDER BY "createdAt" DESC`;
}

/** Works out the large dashboards that have no figures yet, so that even their first opening is quick. */
export const prepareDashboards = defineUseCase({
  permission: "system",
  input: z.object({ stop: z.instanceof(AbortSignal) }),
  async run(_, { stop }): Promise<void> {
    for (const { id, projectId, kind } of await largeSubjects()) {
      if (stop.aborted) return;
      const project = await db().project.findUniqueOrThrow({ where: { id: projectId } });
      if (kind === "run" && !(await lastFigures(gapKey(project, id)))) await keptGap(project, id);
      const view = { sourceId: id };
      if (kind === "source" && !(await lastFigures(calibrationKey(project, view))))
        await keptCalibration(project, view);
    }
  },
});
