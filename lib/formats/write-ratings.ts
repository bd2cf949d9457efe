import { factColumns, type Rating } from "@/lib/domain/rating";
import { type CsvRow, writeCsv } from "./write-csv";

const usual = [
  "output_id",
  "item_id",
  "system",
  "criterion",
  "rater",
  "rater_kind",
  "score",
  "rubric_version",
];

function cellOf(fact: string[] | string | number | undefined): CsvRow[string] {
  if (!Array.isArray(fact)) return fact ?? null;
  return fact.some((name) => /[|;；[]/.test(name)) ? JSON.stringify(fact) : fact.join("|");
}

/** A file that `readRatings` reads back whole. An optional column is there only if some row fills it. */
export function writeRatings(ratings: Rating[], simulated: boolean): string {
  const facts = (Object.keys(factColumns) as (keyof typeof factColumns)[]).filter((fact) =>
    ratings.some((rating) => rating[fact] !== undefined),
  );
  const rows = ratings.map((rating) => {
    const { outputId, itemId, system, criterion, rater, raterKind, score, rubricVersion } = rating;
    const row: CsvRow = {
      output_id: outputId,
      item_id: itemId,
      system,
      criterion,
      rater,
      rater_kind: raterKind,
      score,
      rubric_version: rubricVersion,
      simulated,
    };
    for (const fact of facts) row[factColumns[fact]] = cellOf(rating[fact]);
    return row;
  });
  return writeCsv(rows, [
    ...usual,
    ...facts.map((fact) => factColumns[fact]),
    ...(simulated ? ["simulated"] : []),
  ]);
}
