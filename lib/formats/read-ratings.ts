import { factColumns, type Rating, type Scale } from "@/lib/domain/rating";
import { message } from "@/lib/messages/message";
import { excerpt, type FileProblem, fileProblem, inRowOrder } from "./file-problem";
import { nameKey } from "./file-record";
import { parseNumber } from "./parse-number";
import { factsOf, reconcileFacts } from "./rating-facts";
import { ratingWarnings } from "./rating-warnings";
import { type RecordShape, readRecords } from "./read-records";
import { type RatingRow, reconcileRatings } from "./reconcile-ratings";
import { RecordReader } from "./record-reader";

export type ReadRatings = {
  /** The rows without problems. */
  ratings: Rating[];
  problems: FileProblem[];
  /** What was read, but may not be what the file's author meant. Show these. */
  warnings: FileProblem[];
  /** Whether any row says that it is simulated. */
  simulated: boolean;
};

const required = ["output_id", "criterion", "rater", "rater_kind", "score"];
const optional = ["item_id", "system", "rubric_version", "simulated", ...Object.values(factColumns)];
const fieldByKey = new Map([...required, ...optional].map((field) => [nameKey(field), field]));

const shape: RecordShape = {
  fieldsOf: (names) => names.map((name) => fieldByKey.get(nameKey(name)) ?? null),
  expected: message("files.ratingColumns"),
};

const noScore = /^(n\/?a|nan|null|none|unscored|[-–—.])$/i;
/** No scale comes near this, and it keeps sums of squares finite. */
const largestScore = 1_000_000;

/** Reads one rating a row from CSV, TSV, JSON Lines or JSON. docs/files.md gives the rules. */
export function readRatings(bytes: Uint8Array, fileName: string, scale: Scale): ReadRatings {
  const { format, records, fields, problems, warnings } = readRecords(bytes, fileName, shape);
  const missing = required.filter((field) => !fields.has(field));
  if (records.length > 0 && missing.length > 0) {
    const absent = missing.map((field) => ({ row: null, field, message: message("files.missingColumn") }));
    return { ratings: [], problems: absent, warnings, simulated: false };
  }

  const rows: RatingRow[] = [];
  let simulated = false;
  const hasFacts = Object.values(factColumns).some((column) => fields.has(column));
  for (const record of records) {
    const reader = new RecordReader(record, format);
    const rating = hasFacts ? { ...ratingOf(reader), ...factsOf(reader) } : ratingOf(reader);
    if (reader.flag("simulated")) simulated = true;
    const isGap = rating.raterKind === "human" && rating.score === null;
    if (reader.problems.length > 0) problems.push(...reader.problems);
    else if (!isGap) rows.push({ row: record.row, rating });
  }
  if (rows.length === 0 && problems.length === 0) problems.push(fileProblem(message("files.noScores")));

  const reconciled = reconcileRatings(rows);
  const contradictions = hasFacts ? reconcileFacts(reconciled.rows) : [];
  return {
    ratings: reconciled.rows.map(({ rating }) => rating),
    problems: inRowOrder(problems.concat(reconciled.problems, contradictions)),
    warnings: inRowOrder([...warnings, ...reconciled.warnings, ...ratingWarnings(reconciled.rows, scale)]),
    simulated,
  };
}

function ratingOf(reader: RecordReader): Rating {
  return {
    outputId: reader.requiredName("output_id"),
    itemId: reader.name("item_id"),
    system: reader.name("system"),
    criterion: reader.requiredName("criterion"),
    rater: reader.requiredName("rater"),
    raterKind: kindOf(reader),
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
