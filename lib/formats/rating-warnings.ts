import type { Scale } from "@/lib/domain/rating";
import { message } from "@/lib/messages/message";
import type { FileProblem } from "./file-problem";
import { nameKey } from "./file-record";
import type { RatingRow } from "./reconcile-ratings";

/** Signs that ratings which can be read will still give misleading figures. */
export function ratingWarnings(rows: RatingRow[], scale: Scale): FileProblem[] {
  return [
    ...offScale(rows, scale, "human"),
    ...offScale(rows, scale, "judge"),
    ...nearNamesakes(rows, "criterion"),
    ...nearNamesakes(rows, "rater"),
  ];
}

/** A judge's stray 0 is a fact about the judge, but a whole file on another scale must not be clamped unseen. */
function offScale(rows: RatingRow[], { min, max }: Scale, kind: "human" | "judge"): FileProblem[] {
  let firstRow: number | null = null;
  let count = 0;
  let lowest = Infinity;
  let highest = -Infinity;
  for (const { row, rating } of rows) {
    if (rating.raterKind !== kind || rating.score === null) continue;
    lowest = Math.min(lowest, rating.score);
    highest = Math.max(highest, rating.score);
    if (rating.score >= min && rating.score <= max) continue;
    firstRow ??= row;
    count++;
  }
  if (count === 0) return [];
  const text = message("files.offScale", { kind, count, min, max, lowest, highest });
  return [{ row: firstRow, field: "score", message: text }];
}

function nearNamesakes(rows: RatingRow[], field: "criterion" | "rater"): FileProblem[] {
  const names = new Set<string>();
  const byKey = new Map<string, string>();
  for (const { row, rating } of rows) {
    const name = rating[field];
    if (names.has(name)) continue;
    const other = byKey.get(nameKey(name));
    if (other !== undefined)
      return [{ row, field, message: message("files.nearNamesakes", { name, other }) }];
    names.add(name);
    byKey.set(nameKey(name), name);
  }
  return [];
}
