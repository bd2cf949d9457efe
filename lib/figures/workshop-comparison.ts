import type { Comparison, Scorer } from "@/lib/domain/workshop-results";
import { hasInterval } from "@/lib/stats/estimate";
import type { FigureChart } from "./drawing";
import { type FigureTable, figureTable } from "./figure-table";
import { intervalDrawing } from "./interval-drawing";
import type { Words } from "./words";
import { coefficientSentence, trialColumns } from "./workshop-columns";

/** The sides' unscored counts are always in the table. Past this share of the outputs, the finding warns too. */
const notableShare = 0.02;

function shortName({ trial }: Scorer, side: Comparison["side"], { say }: Words): string {
  if (!trial) return say("workshop.trials.originalShort");
  const values = { number: trial.number, draft: trial.draftNumber };
  return say(side === "tuning" ? "workshop.trials.short" : "workshop.untouched.short", values);
}

export function comparisonFinding(
  comparison: Comparison,
  words: Words,
): { headline: string; notes: string[] } {
  const { say } = words;
  const { side, scorers, sides, difference, verdict, leftOut } = comparison;
  const [own, { trial }] = scorers;
  const unscoredApart = Math.abs(sides[0].unscored - sides[1].unscored);
  const other = trial
    ? say("workshop.comparison.trial", { side, number: trial.number })
    : say("workshop.comparison.original");
  const keys = {
    withInterval: "workshop.comparison.by",
    without: "workshop.comparison.byWithoutInterval",
  } as const;
  return {
    headline: say(`workshop.comparison.${verdict}`, {
      draft: own.trial?.draftNumber ?? "",
      judge: own.judge,
      other,
    }),
    notes: [
      coefficientSentence(difference.spearman, sides[0].n, keys, words),
      leftOut > 0 ? say("workshop.comparison.leftOut", { count: leftOut }) : [],
      unscoredApart > notableShare * sides[0].n ? say("workshop.comparison.unscoredDiffer") : [],
      side === "tuning" ? say("workshop.comparison.tuningNote") : [],
    ].flat(),
  };
}

export function comparisonTable(comparison: Comparison, words: Words): FigureTable {
  const { say } = words;
  const { criterion, side, scorers, sides, difference } = comparison;
  const rows = [
    ...([0, 1] as const).map((index) => ({
      ...sides[index],
      name: shortName(scorers[index], side, words),
      judge: scorers[index].judge,
    })),
    { ...sides[0], ...difference, unscored: null, name: say("workshop.comparison.difference"), judge: null },
  ];
  return figureTable<(typeof rows)[number]>(
    {
      name: side === "tuning" ? "tuning-comparison-not-for-reporting" : "untouched-comparison",
      title: say("workshop.comparison.title", { side }),
      description: say("workshop.comparison.text", { side }),
      notes: [say("workshop.figures.leanNote")],
    },
    rows,
    [
      { key: "criterion", header: say("workshop.criterion"), csvOnly: true, cell: () => criterion },
      { key: "split", header: say("workshop.comparison.split"), csvOnly: true, cell: () => side },
      { key: "scores", header: say("workshop.comparison.scores"), cell: ({ name }) => name },
      { key: "judge", header: say("workshop.judge"), cell: ({ judge }) => judge },
      ...trialColumns(words),
    ],
  );
}

export function comparisonChart({ side, scorers, sides }: Comparison, words: Words): FigureChart {
  const { say } = words;
  const names = ["spearman", "kappaQuadratic"] as const;
  const lows = sides
    .flatMap((figures) => names.map((name) => figures[name]))
    .map((estimate) => (hasInterval(estimate) ? estimate.low : (estimate.value ?? 0)));
  const title = say("workshop.comparison.chart", { side });
  return {
    name: `${side}-comparison`,
    title,
    draw: intervalDrawing({
      rows: names.map((name) => ({
        label: say(`workshop.figures.${name}`),
        estimates: [sides[0][name], sides[1][name]],
      })),
      series: [shortName(scorers[0], side, words), shortName(scorers[1], side, words)],
      // A downloaded chart has no heading, so its axis says which split it is from.
      axis: say("workshop.comparison.axis", { side }),
      domain: [Math.floor(Math.min(0, ...lows) * 10) / 10, 1],
      tickFormat: (value) => String(value).replace("-", "−"),
    }),
  };
}
