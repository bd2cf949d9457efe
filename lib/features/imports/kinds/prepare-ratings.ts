import { createHash } from "node:crypto";
import type { Rating, Scale } from "@/lib/domain/rating";
import type { FileSource } from "@/lib/formats/file-source";
import { readRatings } from "@/lib/formats/read-ratings";
import type { ReadOptions } from "@/lib/formats/record-file";
import type { Preparer } from "./preparer";

function rowOf(rating: Rating): object {
  const { outputId, itemId, system, criterion, rubricVersion, rater, raterKind, score, ...facts } = rating;
  const row = { outputId, itemId, system, criterion, rubricVersion, rater, raterKind, score };
  return Object.keys(facts).length > 0 ? { ...row, facts } : row;
}

/** The hash is of the ratings and their scale, so the same ones saved in another format are the same set. */
export function prepareRatings(source: FileSource, scale: Scale, options: ReadOptions): Preparer<Rating> {
  const reading = readRatings(source, scale, options);
  const hash = createHash("sha256").update(`${scale.min}:${scale.max}`);
  const names = { criteria: new Set<string>(), judge: new Set<string>(), human: new Set<string>() };
  return {
    reading,
    count(ratings) {
      for (const rating of ratings) {
        names.criteria.add(rating.criterion);
        names[rating.raterKind].add(rating.rater);
        hash.update(JSON.stringify(rowOf(rating)));
      }
    },
    rowsOf: (ratings) => ratings.map(rowOf),
    result: () => ({
      found: {
        kind: "ratings",
        criteria: [...names.criteria].slice(0, 100),
        judges: [...names.judge].slice(0, 100),
        humans: names.human.size,
        hash: hash.digest("hex"),
      },
      simulated: reading.simulated(),
    }),
  };
}
