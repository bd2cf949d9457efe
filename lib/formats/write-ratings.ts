import { factColumns, type Rating } from "@/lib/domain/rating";
import type { Cell, ColumnType, TableColumn } from "./write/table-writer";

const usual = {
  output_id: "outputId",
  item_id: "itemId",
  system: "system",
  criterion: "criterion",
  rater: "rater",
  rater_kind: "raterKind",
  score: "score",
  rubric_version: "rubricVersion",
} as const;

const types: Partial<Record<keyof Rating, ColumnType>> = {
  score: "number",
  phenomenon: "list",
  replyLength: "number",
  inclusionProbability: "number",
  scoringOrder: "number",
};

/** A table that `readRatings` reads back whole. An optional column is there only if some row fills it. */
export function ratingsTable(
  ratings: Rating[],
  simulated: boolean,
): { columns: TableColumn[]; rowOf: (rating: Rating) => Cell[] } {
  const facts = (Object.keys(factColumns) as (keyof typeof factColumns)[])
    .filter((fact) => ratings.some((rating) => rating[fact] !== undefined))
    .map((fact) => [factColumns[fact], fact] as const);
  const fields = [...Object.entries(usual), ...facts];
  const columns = fields.map(([name, field]): TableColumn => ({ name, type: types[field] ?? "text" }));
  return {
    columns: simulated ? [...columns, { name: "simulated", type: "boolean" }] : columns,
    rowOf: (rating) => [...fields.map(([, field]) => rating[field] ?? null), ...(simulated ? [true] : [])],
  };
}
