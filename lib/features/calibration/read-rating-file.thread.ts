import type { Rating, Scale } from "@/lib/domain/rating";
import { problemsShown } from "@/lib/domain/upload";
import { readRatings } from "@/lib/formats/read-ratings";
import { batches } from "@/lib/server/batches";
import { sha256 } from "@/lib/server/sha256";
import type { RatingImport } from "./import-ratings";

export type RatingFile = {
  summary: Omit<RatingImport, "setId">;
  simulated: boolean;
  /** Of the bytes and the scale that they were read on. */
  hash: string;
  /** Each is the JSON text of a list of rows, which goes to the database as it is. */
  jsonBatches: string[];
};

function rowOf(rating: Rating): object {
  const { outputId, itemId, system, criterion, rubricVersion, rater, raterKind, score, ...facts } = rating;
  const row = { outputId, itemId, system, criterion, rubricVersion, rater, raterKind, score };
  return Object.keys(facts).length > 0 ? { ...row, facts } : row;
}

export default function readRatingFile({
  bytes,
  fileName,
  scale,
}: {
  bytes: Uint8Array;
  fileName: string;
  scale: Scale;
}): RatingFile {
  const { ratings, problems, warnings, simulated } = readRatings(bytes, fileName, scale);
  const raters = (kind: Rating["raterKind"]): string[] => [
    ...new Set(ratings.filter(({ raterKind }) => raterKind === kind).map(({ rater }) => rater)),
  ];
  return {
    summary: {
      read: ratings.length,
      criteria: [...new Set(ratings.map(({ criterion }) => criterion))],
      judges: raters("judge"),
      humans: raters("human").length,
      problems: problems.slice(0, problemsShown),
      problemCount: problems.length,
      warnings: warnings.slice(0, problemsShown),
    },
    simulated,
    hash: sha256(`${sha256(bytes)}:${scale.min}:${scale.max}`),
    jsonBatches: Array.from(batches(ratings, 5000), (batch) => JSON.stringify(batch.map(rowOf))),
  };
}
