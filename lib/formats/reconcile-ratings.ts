import type { Rating } from "@/lib/domain/rating";
import { message } from "@/lib/messages/message";
import type { FileProblem } from "./file-problem";

export type RatingRow = { row: number; rating: Rating };

type Seen<T> = Map<string, { row: number; value: T }>;

/**
 * Checks rows against each other. One that contradicts an earlier row is a problem, since nothing in
 * the file says which is right. A judge may score an output many times: those are samples.
 */
export function reconcileRatings(rows: RatingRow[]): {
  rows: RatingRow[];
  problems: FileProblem[];
  warnings: FileProblem[];
} {
  const items: Seen<string> = new Map();
  const systems: Seen<string> = new Map();
  const kinds: Seen<string> = new Map();
  const humanScores: Seen<number | null> = new Map();
  const kept: RatingRow[] = [];
  const problems: FileProblem[] = [];
  const repeats: number[] = [];

  for (const entry of rows) {
    const { row, rating } = entry;
    const { outputId, rater } = rating;
    const before = problems.length;
    const expectOne = (seen: Seen<string>, field: string, name: string, value: string | null): void => {
      const first = value === null ? undefined : firstSeen(seen, name, row, value);
      if (!first || first.value === value) return;
      const key = field === "rater_kind" ? "files.twoKinds" : "files.twoOwners";
      problems.push({ row, field, message: message(key, { name, other: first.value, otherRow: first.row }) });
    };
    expectOne(items, "item_id", outputId, rating.itemId);
    expectOne(systems, "system", outputId, rating.system);
    expectOne(kinds, "rater_kind", rater, rating.raterKind);
    if (problems.length > before) continue;

    const key = [outputId, rating.criterion, rating.rubricVersion, rater].join("\0");
    const first = rating.raterKind === "human" ? firstSeen(humanScores, key, row, rating.score) : undefined;
    if (!first) kept.push(entry);
    else if (first.value === rating.score) repeats.push(row);
    else {
      const text = message("files.twoScores", { rater, output: outputId, otherRow: first.row });
      problems.push({ row, field: "score", message: text });
    }
  }

  for (const { rating } of kept) {
    rating.itemId ??= items.get(rating.outputId)?.value ?? null;
    rating.system ??= systems.get(rating.outputId)?.value ?? null;
  }
  const repeated = message("files.repeatedRatings", { count: repeats.length });
  const warnings = repeats.slice(0, 1).map((row) => ({ row, field: null, message: repeated }));
  return { rows: kept, problems, warnings };
}

/** The earlier entry under this key. Where there is none, this one is remembered. */
function firstSeen<T>(
  seen: Seen<T>,
  key: string,
  row: number,
  value: T,
): { row: number; value: T } | undefined {
  const first = seen.get(key);
  if (!first) seen.set(key, { row, value });
  return first;
}
