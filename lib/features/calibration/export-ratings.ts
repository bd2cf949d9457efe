import { z } from "zod";
import type { LargeDownload } from "@/lib/domain/download";
import { exportFormats } from "@/lib/domain/export-formats";
import { defaultScale } from "@/lib/domain/rating";
import { flag } from "@/lib/domain/upload";
import { audit } from "@/lib/server/audit";
import { db } from "@/lib/server/runtime";
import { onFileThread } from "@/lib/server/thread-questions";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { largeDownload } from "../exports/large-download";
import { pseudonymKey } from "../exports/people";
import { rowsWritten } from "../exports/write-table";
import { namesOfRaters } from "./names-of-raters";
import { requireSource } from "./rating-sources";
import { readRatingsOf } from "./read-ratings-of";
import type writeRatings from "./write-ratings.thread";

/** The rows behind a calibration, as a file from which `implicata agreement` gives the same figures. */
export const exportRatings = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid(), format: z.enum(exportFormats).default("csv"), names: flag }),
  async run(
    { user, project: { simulated } },
    { projectId, sourceId, format, names },
  ): Promise<LargeDownload> {
    const source = await requireSource(projectId, sourceId);
    const packed = await readRatingsOf(source);
    // The file has no place for the scale, which `agreement --scale` must be told.
    const { min, max } = source.scale;
    const scale = min === defaultScale.min && max === defaultScale.max ? "" : `-scale-${min}-${max}`;
    await audit(db(), {
      action: "ratings.exported",
      actorId: user.id,
      projectId,
      details: { sourceId, format, names },
    });
    const job = {
      packed,
      simulated,
      format,
      key: pseudonymKey(projectId),
      names: names ? await namesOfRaters(packed) : null,
    };
    return largeDownload(`${simulated ? "simulated-" : ""}ratings${scale}.${format}`, async (path) =>
      rowsWritten(await onFileThread<typeof writeRatings>("write-ratings", { ...job, path }, {})),
    );
  },
});
