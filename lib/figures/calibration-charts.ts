import type { Scale } from "@/lib/domain/rating";
import type { CalibrationRow } from "@/lib/stats/calibration";
import type { ScorePoint } from "@/lib/stats/disagreements";
import { hasInterval } from "@/lib/stats/estimate";
import type { Labelled } from "./calibration-rows";
import { type ConfusionCell, confusionDrawing } from "./confusion-drawing";
import type { FigureChart } from "./drawing";
import { intervalDrawing } from "./interval-drawing";
import { scatterDrawing } from "./scatter-drawing";
import type { Words } from "./words";

type Row = Labelled<CalibrationRow>;

/** The judge's correlation with people, beside what people reach with each other. */
export function agreementChart(
  rows: Row[],
  { name, title, bar }: { name: string; title: string; bar: number },
  { say }: Words,
): FigureChart {
  const lows = rows
    .flatMap(({ spearman, humanAlpha }) => [spearman, humanAlpha])
    .map((e) => (hasInterval(e) ? e.low : (e.value ?? 0)));
  const draw = intervalDrawing({
    rows: rows.map(({ label, spearman, humanAlpha }) => ({ label, estimates: [spearman, humanAlpha] })),
    series: [say("calibration.judgeSeries"), say("calibration.humanSeries")],
    axis: say("calibration.axis"),
    domain: [Math.floor(Math.min(0, ...lows) * 10) / 10, 1],
    tickFormat: (value) => String(value).replace("-", "−"),
    threshold: { value: bar, label: say("calibration.bar") },
  });
  return { name, title, draw };
}

export function confusionChart({ label, href, confusion }: Row, scale: Scale, { say }: Words): FigureChart {
  const linkOf = ({ judge, human, count }: ConfusionCell): { href: string; label: string } => ({
    href: `${href}&judgeCategory=${judge}&personCategory=${human}#replies`,
    label: say("calibration.replies.link", {
      what: say("calibration.replies.cell", { judge, human }),
      count,
    }),
  });
  const axes = { judgeAxis: say("calibration.judgeScore"), humanAxis: say("calibration.humanScore") };
  return {
    name: `confusion-${label}`,
    title: say("calibration.confusionOf", { criterion: label }),
    paperWidth: 260,
    hasLinks: Boolean(href),
    draw: confusionDrawing({ confusion, lowest: scale.min, ...axes, linkOf: href ? linkOf : undefined }),
  };
}

export function scatterChart(
  { label, href }: Row,
  points: ScorePoint[],
  scale: Scale,
  { say }: Words,
): FigureChart {
  const linkOf = ({ judge, human, outputs }: ScorePoint): { href: string; label: string } => ({
    href: `${href}&judgeScore=${judge}&humanScore=${human}#replies`,
    label: say("calibration.replies.link", {
      what: say("calibration.replies.point", { judge, human }),
      count: outputs,
    }),
  });
  const axes = { judgeAxis: say("calibration.judgeScore"), humanAxis: say("calibration.meanScore") };
  return {
    name: `scatter-${label}`,
    title: say("calibration.scatterOf", { criterion: label }),
    paperWidth: 320,
    hasLinks: Boolean(href),
    draw: scatterDrawing({ points, scale, ...axes, linkOf: href ? linkOf : undefined }),
  };
}
