import { z } from "zod";
import { defaultScale } from "@/lib/domain/rating";
import { upload } from "@/lib/domain/upload";
import type { FileProblem } from "@/lib/formats/file-problem";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, invalidField } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type readRatingFile from "./read-rating-file.thread";

export type RatingImport = {
  read: number;
  criteria: string[];
  judges: string[];
  humans: number;
  problems: FileProblem[];
  problemCount: number;
  warnings: FileProblem[];
  /** Null in a preview. A file that was imported before gives the set that it made then. */
  setId: string | null;
};

const scaleEnd = z.coerce.number().int().min(0).max(100);

/** All or nothing. Each file is a set of its own, and is never pooled with another. */
export const importRatings = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    ...upload,
    scaleMin: scaleEnd.default(defaultScale.min),
    scaleMax: scaleEnd.default(defaultScale.max),
  }),
  async run(
    { user, project },
    { projectId, bytes, fileName, preview, scaleMin, scaleMax },
  ): Promise<RatingImport> {
    if (scaleMax <= scaleMin) throw invalidField("scaleMax", message("errors.scaleOrder"));
    const scale = { min: scaleMin, max: scaleMax };
    const { summary, simulated, hash, jsonBatches } = await onThread<typeof readRatingFile>(
      "read-rating-file",
      { bytes, fileName, scale },
    );
    if (simulated && !project.simulated) throw new AppError("invalid", message("errors.simulatedFile"));
    const report: RatingImport = { ...summary, setId: null };
    if (preview) return report;
    refuseProblems(report);

    return transaction(async (tx) => {
      await takeTurn(tx, `ratings:${projectId}`);
      const before = await tx.ratingSet.findUnique({ where: { projectId_hash: { projectId, hash } } });
      if (before) return { ...report, setId: before.id };
      const { id: setId } = await tx.ratingSet.create({
        data: { projectId, name: fileName, hash, scaleMin, scaleMax },
      });
      for (const json of jsonBatches) {
        await tx.$executeRaw`
          INSERT INTO "Rating" ("setId", "externalOutputId", "externalItemId", "externalSystem",
                                "criterion", "rubricVersion", "rater", "raterKind", "score", "externalFacts")
          SELECT ${setId}::uuid, r.* FROM json_to_recordset(${json}::json) AS r (
            "outputId" text, "itemId" text, "system" text,
            "criterion" text, "rubricVersion" text, "rater" text, "raterKind" "RaterKind", "score" float8,
            "facts" jsonb)
          WHERE r."score" IS NOT NULL OR r."raterKind" = 'judge'`;
      }
      await audit(tx, {
        action: "ratings.imported",
        actorId: user.id,
        projectId,
        details: { fileName, setId },
      });
      return { ...report, setId };
    });
  },
});
