import type { FigureChart } from "./drawing";
import type { ExperimentData } from "./experiment-tables";
import { marked, markNotes } from "./gap-parts";
import { intervalDrawing } from "./interval-drawing";
import type { Words } from "./words";

/** A strategy can buy fewer unfitting replies with duller ones, so the two stand together. */
export function armsChart({ arms }: ExperimentData, words: Words): FigureChart {
  const { say } = words;
  return {
    name: "arms",
    title: say("experiments.chart"),
    draw: intervalDrawing({
      rows: arms.map(({ system, judge, generation, diversity }) => ({
        label: marked(system, judge, words),
        estimates: [generation.unfitting, diversity.betweenSamples],
      })),
      series: [say("experiments.unfitting"), say("experiments.betweenSamples")],
      axis: say("gap.shareAxis"),
      domain: [0, 1],
      tickFormat: (value) => say("gap.percent", { value }),
      footnotes: markNotes(
        arms.map(({ judge }) => judge),
        words,
      ),
    }),
  };
}
