import type { Estimate } from "@/lib/stats/estimate";
import { type FigureName, figureNames } from "@/lib/stats/trial-figures";
import type { ColumnOf } from "./figure-table";
import type { Words } from "./words";

type Row = Record<FigureName, Estimate> & { n: number; items: number; unscored: number | null };

/** A judge's figures against people's scores, with their counts. */
export function trialColumns({ say }: Words): ColumnOf<Row>[] {
  return [
    ...figureNames.map(
      (key): ColumnOf<Row> => ({
        key,
        header: say(`workshop.figures.${key}`),
        unit: key === "lean" ? "difference" : "coefficient",
        cell: (row) => ({ estimate: row[key] }),
      }),
    ),
    ...(["n", "items", "unscored"] as const).map(
      (key): ColumnOf<Row> => ({
        key,
        header: say(`workshop.figures.${key}`),
        unit: "count",
        csvOnly: key === "items",
        cell: (row) => row[key],
      }),
    ),
  ];
}

type Sentences = Record<"withInterval" | "without", Parameters<Words["say"]>[0]>;

/** A coefficient in a sentence, with its interval or else the reason that it has none. */
export function coefficientSentence(estimate: Estimate, n: number, keys: Sentences, words: Words): string {
  const { say } = words;
  const number = (value: number): string => words.number(value, "coefficient");
  if (estimate.value === null) return say(`stats.${estimate.reason}`);
  const value = number(estimate.value);
  if (estimate.low === null) return `${say(keys.without, { value, n })} ${say(`stats.${estimate.reason}`)}`;
  return say(keys.withInterval, { value, n, low: number(estimate.low), high: number(estimate.high) });
}
