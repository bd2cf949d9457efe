import * as Plot from "@observablehq/plot";
import type { Drawing } from "./drawing";

export type ConfusionCell = { judge: number; human: number; count: number };

/** `linkOf` opens the replies behind a cell, and names that link. */
export type Linked<Mark> = { linkOf?: (mark: Mark) => { href: string; label: string } };

type Options = Linked<ConfusionCell> & {
  confusion: number[][];
  lowest: number;
  judgeAxis: string;
  humanAxis: string;
};

/** The judge's score runs up and the people's across, so agreement is the outlined, rising diagonal. */
export function confusionDrawing({ confusion, lowest, judgeAxis, humanAxis, linkOf }: Options): Drawing {
  const cells = confusion.flatMap((row, judge) =>
    row.map((count, human) => {
      const cell = { judge: judge + lowest, human: human + lowest, count };
      return { ...cell, ...(count > 0 && linkOf?.(cell)) };
    }),
  );
  const most = Math.max(1, ...cells.map(({ count }) => count));
  const small = confusion.length <= 11;
  const ticks = confusion.map((_, index) => index + lowest).filter((score) => small || score % 10 === 0);
  return (width, palette) => ({
    width,
    height: 240,
    marginTop: 4,
    marginLeft: 40,
    marginRight: 4,
    marginBottom: 40,
    padding: 0.06,
    x: { label: humanAxis, tickSize: 0, labelOffset: 34, ticks },
    y: { label: judgeAxis, tickSize: 0, reverse: true, ticks },
    opacity: { type: "identity" },
    marks: [
      // Never darker than the text on it can bear, in either scheme.
      Plot.cell(cells, {
        x: "human",
        y: "judge",
        fill: palette.first,
        fillOpacity: ({ count }) => 0.04 + (0.51 * count) / most,
        href: "href",
        title: "label",
        r: 3,
      }),
      Plot.cell(cells, {
        filter: ({ judge, human }) => judge === human,
        x: "human",
        y: "judge",
        stroke: palette.first,
        pointerEvents: "none",
        r: 3,
      }),
      Plot.text(cells, {
        filter: ({ count }) => small && count > 0,
        x: "human",
        y: "judge",
        text: "count",
        pointerEvents: "none",
      }),
    ],
  });
}
