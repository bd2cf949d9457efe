import { scoreColumns } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import { factColumns, type Rating, type Scale } from "@/lib/domain/rating";
import { message } from "@/lib/messages/message";
import { excerpt, type FileProblem, inRowOrder } from "./file-problem";
import { type FileRecord, nameKey } from "./file-record";
import { type FileSource, Unreadable } from "./file-source";
import { parseNumber } from "./parse-number";
import { noScore, ratingShape } from "./rating-columns";
import { factsOf, reconcileFacts } from "./rating-facts";
import { ratingWarnings } from "./rating-warnings";
import type { Checked, Reading } from "./reading";
import { type RatingRow, reconcileRatings } from "./reconcile-ratings";
import { type ReadOptions, RecordFile } from "./record-file";
import { RecordReader } from "./record-reader";

/** `simulated` says whether any row so far has said that it is. */
export type RatingReading = Reading<Rating> & { simulated: () => boolean };

/** No scale comes near this, and it keeps sums of squares finite. */
const largestScore = 1_000_000;

function requireColumns(file: RecordFile): void {
  const byRater = file.has("human_score") || file.has("judge_score");
  const has = {
    output_id: file.has("output_id"),
    criterion: file.has("criterion") || file.has("criterion_score") || byRater,
    rater: file.has("rater") || byRater,
    rater_kind: file.has("rater_kind") || byRater || file.options.judges !== undefined,
    score: file.has("score") || file.has("criterion_score") || byRater,
  };
  const missing = Object.entries(has).flatMap(([field, there]) => (there ? [] : [field]));
  const [first] = missing;
  if (first)
    throw new Unreadable(message("files.missingColumn", { missing: missing.join(", "), first }), null, first);
}

/** A row with a column for each rater, or for each criterion, as several rows of one rating each. */
function spread({ values, raw, fields }: FileRecord): { column?: string; values: FileRecord["values"] }[] {
  const columns = fields.flatMap((field, place) => {
    if (field === null || !scoreColumns.includes(field)) return [];
    const [column = "", score] = [raw.names[place], raw.cells[place]];
    const own =
      field === "criterion_score"
        ? { criterion: column.replace(/ \(control\)$/, "") }
        : {
            criterion: values.criterion ?? "overall",
            rater: column,
            rater_kind: field.replace("_score", ""),
          };
    return [{ column, values: { ...values, ...own, score } }];
  });
  return "score" in values || columns.length === 0 ? [{ values }, ...columns] : columns;
}

/**
 * Reads one rating a row, or one a cell. docs/files.md gives the rules. Any row can contradict any
 * other, so the ratings come in the last batch.
 */
export function readRatings(source: FileSource, scale: Scale, options: ReadOptions = {}): RatingReading {
  const file = new RecordFile(source, ratingShape(scale, options.judges), options);
  let simulated = false;
  let warnings: FileProblem[] = [];

  async function* batches(): AsyncGenerator<Checked<Rating>> {
    const rows: RatingRow[] = [];
    const bad = new Set<number | null>();
    let hasFacts = false;
    for await (const { records, problems } of file.batches()) {
      if (records.length > 0) requireColumns(file);
      hasFacts = Object.values(factColumns).some((column) => file.has(column));
      const isWide = scoreColumns.some((field) => file.has(field));
      for (const record of records) {
        const before = problems.length;
        for (const { column, values } of isWide ? spread(record) : [{ values: record.values }]) {
          const reader = new RecordReader({ row: record.row, values }, file.format);
          const own = ratingOf(reader, options.judges);
          const rating = hasFacts ? { ...own, ...factsOf(reader) } : own;
          if (reader.flag("simulated")) simulated = true;
          for (const problem of reader.problems) {
            const field = (problem.field === "score" && column && excerpt(column)) || problem.field;
            if (!problems.slice(before).some((other) => other.field === field))
              problems.push({ ...problem, field });
          }
          const isGap = rating.raterKind === "human" && rating.score === null;
          if (reader.problems.length === 0 && !isGap) rows.push({ row: record.row, rating });
        }
      }
      if (rows.length > limits.fileRows)
        throw new Unreadable(message("files.tooManyRatings", { limit: limits.fileRows }));
      for (const { row } of problems) bad.add(row);
      yield { items: [], problems };
    }
    if (rows.length === 0 && bad.size === 0) throw new Unreadable(message("files.noScores"));

    const absent = options.judges?.find((name) => !rows.some(({ rating }) => rating.rater === name));
    if (absent !== undefined && !options.mostRows)
      throw new Unreadable(message("files.noSuchJudge", { name: absent }));

    // A row goes in whole or not at all.
    const sound = (all: RatingRow[]): RatingRow[] =>
      bad.size > 0 ? all.filter(({ row }) => !bad.has(row)) : all;
    const reconciled = reconcileRatings(sound(rows));
    const problems = reconciled.problems.concat(hasFacts ? reconcileFacts(reconciled.rows) : []);
    for (const { row } of problems) bad.add(row);
    warnings = [...reconciled.warnings, ...ratingWarnings(reconciled.rows, scale)];
    yield { items: sound(reconciled.rows).map(({ rating }) => rating), problems };
  }
  return {
    file,
    batches: batches(),
    warnings: () => inRowOrder([...file.warnings, ...warnings]),
    simulated: () => simulated,
  };
}

function ratingOf(reader: RecordReader, judges: string[] | undefined): Rating {
  const rater = reader.requiredName("rater");
  const listed = judges && reader.value("rater_kind") === null;
  return {
    outputId: reader.requiredName("output_id"),
    itemId: reader.name("item_id"),
    system: reader.name("system"),
    criterion: reader.requiredName("criterion"),
    rater,
    raterKind: listed ? (judges.includes(rater) ? "judge" : "human") : kindOf(reader),
    score: scoreOf(reader),
    rubricVersion: reader.name("rubric_version"),
  };
}

function kindOf(reader: RecordReader): Rating["raterKind"] {
  const given = reader.requiredName("rater_kind");
  const kind = given === "human" || given === "judge" ? given : nameKey(given);
  if (kind === "human" || kind === "judge") return kind;
  if (given !== "") reader.report("rater_kind", message("files.raterKind", { value: excerpt(given) }));
  return "human";
}

function scoreOf(reader: RecordReader): number | null {
  const value = reader.value("score");
  if (value === null || (typeof value === "string" && noScore.test(value))) return null;
  const score = parseNumber(value);
  if (score !== null && Math.abs(score) <= largestScore) return score;
  reader.report("score", message("files.notAScore", { value: excerpt(value) }));
  return null;
}
