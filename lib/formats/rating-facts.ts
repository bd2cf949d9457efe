import { factColumns, type RatingFacts } from "@/lib/domain/rating";
import { type MessageKey, message } from "@/lib/messages/message";
import { excerpt, type FileProblem } from "./file-problem";
import { looksLikeList, parseList } from "./list-cell";
import { parseNumber } from "./parse-number";
import type { RatingRow } from "./reconcile-ratings";
import type { RecordReader } from "./record-reader";

function numberIn(
  reader: RecordReader,
  field: string,
  fits: (value: number) => boolean,
  problem: MessageKey,
): number | null {
  const value = reader.value(field);
  if (value === null) return null;
  const number = parseNumber(value);
  if (number !== null && fits(number)) return number;
  reader.report(field, message(problem, { value: excerpt(value) }));
  return null;
}

/** Unlike a score, a count can run to thousands, where a comma or a point could mean either of two things. */
function countIn(reader: RecordReader, field: string): number | null {
  const grouped = /[.,]\d{3}\b/.test(String(reader.value(field)));
  return numberIn(
    reader,
    field,
    (count) => !grouped && Number.isInteger(count) && count >= 0,
    "files.notACount",
  );
}

function phenomenaIn(reader: RecordReader): string[] | null {
  const value = reader.value("phenomenon");
  if (value === null) return null;
  const fromText = (cell: string): unknown[] | null =>
    looksLikeList(cell) ? parseList(cell) : cell.split(/[|;；]/);
  const list = typeof value === "string" ? fromText(value) : [value].flat();
  if (!list) reader.report("phenomenon", message("files.badList"));
  const names = (list ?? []).flatMap((entry) => reader.asName("phenomenon", entry)?.trim() || []);
  return names.length > 0 ? [...new Set(names)].sort() : null;
}

/** Only those that the row gives. */
export function factsOf(reader: RecordReader): RatingFacts {
  const facts: Record<keyof RatingFacts, unknown> = {
    phenomenon: phenomenaIn(reader),
    language: reader.name(factColumns.language),
    replyLength: countIn(reader, factColumns.replyLength),
    systemFamily: reader.name(factColumns.systemFamily),
    inclusionProbability: numberIn(
      reader,
      factColumns.inclusionProbability,
      (p) => p >= 1e-12 && p <= 1,
      "files.notAProbability",
    ),
    raterFamily: reader.name(factColumns.raterFamily),
    scoringOrder: countIn(reader, factColumns.scoringOrder),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== null));
}

const owners = [
  ["phenomenon", "outputId"],
  ["language", "outputId"],
  ["replyLength", "outputId"],
  ["systemFamily", "outputId"],
  ["inclusionProbability", "outputId"],
  ["raterFamily", "rater"],
] as const;

/** Copies a fact that any row gives to all the rows of its output or rater, and reports rows that disagree. */
export function reconcileFacts(rows: RatingRow[]): FileProblem[] {
  const problems: FileProblem[] = [];
  for (const [fact, owner] of owners) {
    const field = factColumns[fact];
    const firsts = new Map<string, RatingRow>();
    for (const entry of rows) {
      const { row, rating } = entry;
      if (rating[fact] === undefined) continue;
      const first = firsts.get(rating[owner]) ?? entry;
      firsts.set(rating[owner], first);
      const other = String(first.rating[fact]);
      if (other === String(rating[fact])) continue;
      problems.push({
        row,
        field,
        message: message("files.twoFacts", { name: rating[owner], other, otherRow: first.row }),
      });
    }
    if (firsts.size === 0) continue;
    for (const { row, rating } of rows) {
      const first = firsts.get(rating[owner]);
      if (first) Object.assign(rating, { [fact]: first.rating[fact] });
      else if (fact === "inclusionProbability" && rating.raterKind === "human") {
        problems.push({
          row,
          field,
          message: message("files.probabilityMissing", { name: rating.outputId }),
        });
      }
    }
  }
  return problems;
}
