import { z } from "zod";
import type { Download } from "@/lib/domain/download";
import { defaultScale } from "@/lib/domain/rating";
import { audit } from "@/lib/server/audit";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { ratingsFileOf } from "./calibration.thread";
import { requireSource } from "./rating-sources";
import { readRatingsOf } from "./read-ratings-of";

/** The rows behind a calibration, as a file from which `implicata agreement` gives the same figures. */
export const exportRatings = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid() }),
  async run({ user, project: { simulated } }, { projectId, sourceId }): Promise<Download> {
    const source = await requireSource(projectId, sourceId);
    const packed = await readRatingsOf(source);
    // The file has no place for the scale, which `agreement --scale` must be told.
    const { min, max } = source.scale;
    const scale = min === defaultScale.min && max === defaultScale.max ? "" : `-scale-${min}-${max}`;
    await audit(db(), { action: "ratings.exported", actorId: user.id, projectId, details: { sourceId } });
    return {
      fileName: `${simulated ? "simulated-" : ""}ratings${scale}.csv`,
      contentType: "text/csv; charset=utf-8",
      body: await onThread<typeof ratingsFileOf>("calibration", { packed, simulated }, "ratingsFileOf"),
    };
  },
});
