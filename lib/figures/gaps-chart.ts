import type { GapRow } from "@/lib/domain/gap/gap-profile";
import type { Estimate } from "@/lib/stats/estimate";
import type { FigureChart } from "./drawing";
import { rowsDrawing } from "./gap-parts";
import type { Words } from "./words";

type Series = { label: string; of: (row: GapRow) => Estimate };

const unused: Series = { label: "", of: () => ({ value: null, reason: "noData" }) };

/** The model's gaps beside people's own, which come third so as to have one colour and shape in every chart. */
export function gapsChart(
  about: Pick<FigureChart, "name" | "title">,
  rows: GapRow[],
  [first, second = unused]: [Series, Series?],
  words: Words,
): FigureChart {
  const people: Series = {
    label: words.say("gap.paired.peopleSeries"),
    of: (row) => row.people.gap.estimate,
  };
  const series = [first, second, people];
  const drawn = rows.map((row) => ({ ...row, estimates: series.map(({ of }) => of(row)) }));
  return {
    ...about,
    draw: rowsDrawing(
      drawn,
      series.map(({ label }) => label),
      "points",
      words,
    ),
  };
}
