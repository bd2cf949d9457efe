import type { GapRow } from "@/lib/domain/gap/gap-profile";
import { leastLabelled } from "@/lib/stats/ppi";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import {
  forCsv,
  type GapData,
  hardCasesNotes,
  judgeColumn,
  judged,
  leadingColumns,
  markNotes,
  present,
  testColumns,
} from "./gap-parts";
import { gapsChart } from "./gaps-chart";
import type { Words } from "./words";

export function gapChart({ rows }: GapData, words: Words): FigureChart {
  const { say } = words;
  return gapsChart(
    { name: "gap", title: say("gap.paired.chartTitle") },
    rows,
    [
      { label: say("gap.paired.judged"), of: ({ paired }) => paired.estimate },
      { label: say("gap.paired.correctedSeries"), of: ({ corrected }) => corrected.estimate },
    ],
    words,
  );
}

export function gapTable({ run, rows, passScore }: GapData, words: Words, project?: string): FigureTable {
  const { say } = words;
  const anchored = rows.some(({ corrected }) => corrected.n > 0);
  const columns = present<ColumnOf<GapRow>>([
    ...leadingColumns<GapRow>(run, words, project),
    { key: "pairs", header: say("gap.pairs"), unit: "count", cell: ({ paired }) => paired.n },
    forCsv("understood_beyond_chance", ({ paired }) => paired.beyondChance),
    forCsv("pass_rate", ({ paired }) => paired.passRate),
    {
      key: "paired_gap",
      header: say("gap.paired.gap"),
      unit: "points",
      cell: ({ paired, judge }) => judged(paired.estimate, judge, words),
    },
    ...testColumns<GapRow>(
      ({ paired }) => paired,
      (verdict) => say(`gap.paired.verdict.${verdict}`),
      words,
    ),
    anchored && {
      key: "corrected_gap",
      header: say("gap.paired.corrected"),
      unit: "points",
      cell: ({ corrected: { estimate, n } }) => ({ estimate, n }),
    },
    anchored && forCsv("lambda", ({ corrected }) => (corrected.method === "ppi" ? corrected.lambda : null)),
    rows.some(({ people }) => people.gap.n > 0) && {
      key: "peoples_gap",
      header: say("gap.paired.people"),
      unit: "points",
      cell: ({ people: { gap }, judge }) => judged(gap.estimate, judge, words, gap.n),
    },
    judgeColumn(words),
  ]);
  const notes = present([
    say("gap.passNote", { passScore }),
    say("gap.paired.note"),
    anchored && say("gap.paired.correctedNote", { least: leastLabelled }),
    say("gap.judge.note"),
    ...markNotes(
      rows.map(({ judge }) => (judge === "untrusted" ? judge : null)),
      words,
    ),
    ...hardCasesNotes(rows, words),
  ]);
  return figureTable(
    { name: "gap", title: say("gap.paired.title"), description: say("gap.paired.text"), notes },
    rows,
    columns,
  );
}
