import * as Plot from "@observablehq/plot";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import type { Drawing } from "./drawing";

type Options = {
  rows: { label: string; estimates: Estimate[] }[];
  /** At most `mostSeries`. */
  series: string[];
  axis: string;
  domain: [number, number];
  tickFormat: (value: number) => string;
  /** A dashed line across all rows, such as the bar that a judge must reach. */
  threshold?: { value: number; label: string };
  /** Short lines under the axis, which explain any marks on the labels. */
  footnotes?: string[];
};

const symbols = ["circle", "diamond", "square", "triangle", "cross", "star"] as const;
export const mostSeries = symbols.length;

const lineHeight = 18;
const seriesGap = 12;

/** About how many lines Plot breaks a label into, at its spaces. `lineWidth` is in ems. */
function linesOf(label: string, lineWidth: number): number {
  let [lines, used] = [1, 0];
  for (const word of label.split(" ")) {
    const ems = [...word].reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.55), 0);
    if (used > 0 && used + ems > lineWidth) [lines, used] = [lines + 1, 0];
    used += ems + 0.3;
  }
  return lines;
}

/** An estimate a series in each row, each a point with its interval. They differ in shape as well as in colour. */
export function intervalDrawing(options: Options): Drawing {
  const { rows, series, axis, domain, tickFormat, threshold, footnotes = [] } = options;
  // A series with no figure at all is left out of the legend, and the others close up.
  const drawn = [...series.slice(0, mostSeries).entries()].filter(([index]) =>
    rows.some(({ estimates }) => estimates[index]?.value != null),
  );
  const lines = Math.max(2, drawn.length);
  const legendHeight = 8 + lines * lineHeight;
  const axisHeight = 42 + footnotes.length * lineHeight;
  return (width, palette) => {
    const labelWidth = width < 520 ? 104 : 190;
    const lineWidth = (labelWidth - 20) / 12;
    const rowHeight = 14 + seriesGap * Math.max(lines, ...rows.map(({ label }) => linesOf(label, lineWidth)));
    const marks = drawn.flatMap(([index, name], place) => {
      const points = rows.flatMap(({ estimates }, y) =>
        estimates[index]?.value == null ? [] : [{ y, estimate: estimates[index] }],
      );
      const spans = points.flatMap(({ y, estimate }) => (hasInterval(estimate) ? [{ y, ...estimate }] : []));
      const color = [palette.first, palette.second, ...palette.further][index];
      const symbol = symbols[index];
      const dy = (place - (drawn.length - 1) / 2) * seriesGap;
      const legend = { frameAnchor: "top-left", dy: -legendHeight + 8 + place * lineHeight } as const;
      return [
        Plot.ruleY(spans, {
          y: "y",
          x1: "low",
          x2: "high",
          dy,
          stroke: color,
          strokeWidth: 2,
          strokeOpacity: 0.55,
        }),
        // A hollow mark has no interval, and must not look like a precise one.
        Plot.dot(points, {
          y: "y",
          x: (point) => point.estimate.value,
          dy,
          stroke: color,
          fill: (point) => (hasInterval(point.estimate) ? color : palette.surface),
          symbol,
          r: 4,
        }),
        Plot.dot([0], { ...legend, dx: 6 - labelWidth, fill: color, symbol, r: 4.5 }),
        Plot.text([name], { ...legend, dx: 18 - labelWidth, lineAnchor: "middle" }),
      ];
    });
    const thresholds = threshold ? [threshold] : [];
    return {
      width,
      height: legendHeight + rows.length * rowHeight + axisHeight,
      marginTop: legendHeight,
      marginBottom: axisHeight,
      marginLeft: labelWidth,
      marginRight: 20,
      x: {
        domain,
        label: axis,
        labelAnchor: "center",
        labelArrow: false,
        labelOffset: 36,
        tickFormat,
        ticks: width < 520 ? 4 : 8,
      },
      color: { type: "identity" },
      y: { type: "point", domain: rows.map((_, y) => y), padding: 0.6, label: null },
      marks: [
        // A band leads the eye from a label to marks that lie far from it, and a little above or below.
        Plot.ruleY(
          [...rows.keys()].filter((y) => y % 2 === 1),
          { stroke: palette.line, strokeOpacity: 0.35, strokeWidth: rowHeight - 2, insetLeft: -labelWidth },
        ),
        Plot.gridX({ stroke: palette.line, strokeOpacity: 1, ticks: width < 520 ? 4 : 8 }),
        Plot.axisY({
          tickSize: 0,
          tickPadding: 12,
          lineWidth,
          tickFormat: (y: number) => rows[y]?.label ?? "",
        }),
        Plot.ruleX(thresholds, { x: "value", stroke: palette.muted, strokeDasharray: "4 3" }),
        Plot.text(thresholds, {
          x: "value",
          text: "label",
          frameAnchor: "top",
          dy: -14,
          fill: palette.muted,
        }),
        ...marks,
        ...footnotes.map((note, index) =>
          Plot.text([note], {
            frameAnchor: "bottom-left",
            dx: 2 - labelWidth,
            dy: 38 + (index + 1) * lineHeight,
            fill: palette.muted,
            fontSize: 11,
          }),
        ),
      ],
    };
  };
}
