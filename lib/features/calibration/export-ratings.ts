import { z } from "zod";
import type { Download } from "@/lib/domain/download";
import { defaultScale, type Rating } from "@/lib/domain/rating";
import { writeCsv } from "@/lib/formats/write-csv";
import { audit } from "@/lib/server/audit";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { ratingsJson, requireSource } from "./rating-sources";

const columns = [
  "output_id",
  "item_id",
  "system",
  "criterion",
  "rater",
  "rater_kind",
  "score",
  "rubric_version",
];

/** The rows behind a calibration, as a file from which `implicata agreement` gives the same figures. */
export const exportRatings = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid() }),
  async run({ user, project: { simulated } }, { projectId, sourceId }): Promise<Download> {
    const source = await requireSource(projectId, sourceId);
    const ratings: Rating[] = JSON.parse(await ratingsJson(source));
    // The file has no place for the scale, which `agreement --scale` must be told.
    const { min, max } = source.scale;
    const scale = min === defaultScale.min && max === defaultScale.max ? "" : `-scale-${min}-${max}`;
    const rows = ratings.map(({ outputId, itemId, raterKind, rubricVersion, ...rating }) => ({
      ...rating,
      output_id: outputId,
      item_id: itemId,
      rater_kind: raterKind,
      rubric_version: rubricVersion,
      simulated,
    }));
    await audit(db(), { action: "ratings.exported", actorId: user.id, projectId, details: { sourceId } });
    return {
      fileName: `${simulated ? "simulated-" : ""}ratings${scale}.csv`,
      contentType: "text/csv; charset=utf-8",
      body: writeCsv(rows, simulated ? [...columns, "simulated"] : columns),
    };
  },
});
