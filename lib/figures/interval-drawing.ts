import * as Plot from "@observablehq/plot";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import type { Drawing } from "./drawing";

type Options = {
  rows: { label: string; estimates: [Estimate, Estimate] }[];
  series: [string, string];
  axis: string;
  domain: [number, number];
  tickFormat: (value: number) => string;
  /** A dashed line across all rows, such as the bar that a judge must reach. */
  threshold?: { value: number; label: string };
};

const legendHeight = 44;
const axisHeight = 42;
const rowHeight = 38;

/** Two estimates a row, each a point with its interval. They differ in shape as well as in colour. */
export function intervalDrawing({ rows, series, axis, domain, tickFormat, threshold }: Options): Drawing {
  // A series with no figure at all is left out of the legend, and the other moves to the middle of its row.
  const drawn = series.map((_, index) => rows.some(({ estimates }) => estimates[index]?.value != null));
  const offset = drawn.every(Boolean) ? 6 : 0;
  return (width, palette) => {
    const labelWidth = width < 520 ? 104 : 190;
    const marks = series.flatMap((name, index) => {
      if (!drawn[index]) return [];
      const points = rows.flatMap(({ estimates }, y) =>
        estimates[index]?.value == null ? [] : [{ y, estimate: estimates[index] }],
      );
      const spans = points.flatMap(({ y, estimate }) => (hasInterval(estimate) ? [{ y, ...estimate }] : []));
      const [color, symbol, dy] =
        index === 0
          ? ([palette.first, "circle", -offset] as const)
          : ([palette.second, "diamond", offset] as const);
      const legend = { frameAnchor: "top-left", dy: -legendHeight + 8 + index * 18 } as const;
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
        Plot.gridX({ stroke: palette.line, strokeOpacity: 1, ticks: width < 520 ? 4 : 8 }),
        Plot.axisY({
          tickSize: 0,
          tickPadding: 12,
          lineWidth: (labelWidth - 20) / 12,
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
      ],
    };
  };
}
