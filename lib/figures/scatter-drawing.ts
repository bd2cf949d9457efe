import * as Plot from "@observablehq/plot";
import type { Scale } from "@/lib/domain/rating";
import type { ScorePoint } from "@/lib/stats/disagreements";
import type { Linked } from "./confusion-drawing";
import type { Drawing } from "./drawing";

type Options = Linked<ScorePoint> & {
  points: ScorePoint[];
  scale: Scale;
  judgeAxis: string;
  humanAxis: string;
};

/** Scores take few values, so a circle's area counts the outputs at one point. Agreement is the dashed line. */
export function scatterDrawing({ points, scale, judgeAxis, humanAxis, linkOf }: Options): Drawing {
  const marks = points.map((point) => ({ ...point, ...linkOf?.(point) }));
  const low = points.reduce((least, { judge, human }) => Math.min(least, judge, human), scale.min);
  const high = points.reduce((most, { judge, human }) => Math.max(most, judge, human), scale.max);
  const axis = {
    domain: [low, high],
    inset: 20,
    ticks: Math.min(5, high - low),
    tickSize: 0,
    labelArrow: false,
    labelAnchor: "center",
    tickFormat: "~g",
  } as const;
  return (width, palette) => ({
    width,
    height: 240,
    marginTop: 4,
    marginLeft: 40,
    marginRight: 4,
    marginBottom: 40,
    x: { ...axis, label: humanAxis, labelOffset: 34 },
    y: { ...axis, label: judgeAxis },
    r: { range: [2, points.length > 200 ? 5 : 15] },
    marks: [
      Plot.frame({ stroke: palette.line, r: 3 }),
      Plot.line([low, high], {
        x: Plot.identity,
        y: Plot.identity,
        stroke: palette.muted,
        strokeWidth: 1,
        strokeDasharray: "4 3",
      }),
      Plot.dot(marks, {
        x: "human",
        y: "judge",
        r: "outputs",
        fill: palette.first,
        fillOpacity: 0.45,
        stroke: palette.first,
        strokeWidth: 1,
        href: "href",
        title: "label",
      }),
    ],
  });
}
