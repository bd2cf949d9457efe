import { z } from "zod";
import { defaultScale } from "@/lib/domain/rating";
import { problemsShown, upload } from "@/lib/domain/upload";
import type { FileProblem } from "@/lib/formats/file-problem";
import { readRatings } from "@/lib/formats/read-ratings";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { AppError, invalidField } from "@/lib/server/errors";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { defineUseCase, inProject } from "@/lib/server/use-case";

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
    const { ratings, problems, warnings, simulated } = readRatings(bytes, fileName, {
      min: scaleMin,
      max: scaleMax,
    });
    if (simulated && !project.simulated) throw new AppError("invalid", message("errors.simulatedFile"));
    const raters = (kind: string): string[] => [
      ...new Set(ratings.filter(({ raterKind }) => raterKind === kind).map(({ rater }) => rater)),
    ];
    const report: RatingImport = {
      read: ratings.length,
      criteria: [...new Set(ratings.map(({ criterion }) => criterion))],
      judges: raters("judge"),
      humans: raters("human").length,
      problems: problems.slice(0, problemsShown),
      problemCount: problems.length,
      warnings: warnings.slice(0, problemsShown),
      setId: null,
    };
    if (preview) return report;
    refuseProblems(problems);

    const hash = sha256(`${sha256(bytes)}:${scaleMin}:${scaleMax}`);
    return transaction(async (tx) => {
      await takeTurn(tx, `ratings:${projectId}`);
      const before = await tx.ratingSet.findUnique({ where: { projectId_hash: { projectId, hash } } });
      if (before) return { ...report, setId: before.id };
      const { id: setId } = await tx.ratingSet.create({
        data: { projectId, name: fileName, hash, scaleMin, scaleMax },
      });
      for (const batch of batches(ratings, 5000)) {
        await tx.$executeRaw`
          INSERT INTO "Rating" ("setId", "externalOutputId", "externalItemId", "externalSystem",
                                "criterion", "rubricVersion", "rater", "raterKind", "score")
          SELECT ${setId}::uuid, r.* FROM json_to_recordset(${JSON.stringify(batch)}::json) AS r (
            "outputId" text, "itemId" text, "system" text,
            "criterion" text, "rubricVersion" text, "rater" text, "raterKind" "RaterKind", "score" float8)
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
