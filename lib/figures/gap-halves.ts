import type { GapRow } from "@/lib/domain/gap/gap-profile";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import {
  forCsv,
  type GapData,
  hardCasesNotes,
  judgeColumn,
  judged,
  leadingColumns,
  present,
  rowsDrawing,
} from "./gap-parts";
import type { Words } from "./words";

export function halvesChart({ rows, all }: GapData, words: Words): FigureChart {
  const { say } = words;
  return {
    name: "halves",
    title: say(all.generation.n > 0 ? "gap.halves.chartTitle" : "gap.halves.understandingChartTitle"),
    draw: rowsDrawing(
      rows.map(({ phenomenon, judge, understanding, generation }) => ({
        phenomenon,
        judge: generation.n > 0 ? judge : null,
        estimates: [understanding.accuracy, generation.passRate],
      })),
      [say("gap.halves.understandingSeries"), say("gap.halves.generationSeries")],
      "share",
      words,
    ),
  };
}

function understandingColumns({ say }: Words): ColumnOf<GapRow>[] {
  return [
    {
      key: "questions",
      header: say("gap.halves.questions"),
      unit: "count",
      cell: ({ understanding: u }) => u.n,
    },
    {
      key: "accuracy",
      header: say("gap.halves.accuracy"),
      unit: "share",
      cell: ({ understanding: u }) => ({ estimate: u.accuracy }),
    },
    {
      key: "macro_f1",
      header: say("gap.halves.macroF1"),
      unit: "score",
      cell: ({ understanding: u }) => ({ estimate: u.macroF1 }),
    },
    {
      key: "chance",
      header: say("gap.halves.chance"),
      unit: "share",
      cell: ({ understanding: u }) => u.chance,
    },
    {
      key: "unreadable_rate",
      header: say("gap.halves.unreadable"),
      unit: "share",
      cell: ({ understanding: u }) => ({ estimate: u.unreadableRate }),
    },
    forCsv("questions_missing", ({ understanding: u }) => u.missing),
  ];
}

function generationColumns(words: Words): ColumnOf<GapRow>[] {
  const { say } = words;
  return [
    {
      key: "replies",
      header: say("gap.halves.replies"),
      unit: "count",
      cell: ({ generation: g }) => g.replies,
    },
    forCsv("pairs_with_replies", ({ generation: g }) => g.n),
    {
      key: "pass_rate",
      header: say("gap.halves.passRate"),
      unit: "share",
      cell: ({ generation: g, judge }) => judged(g.passRate, judge, words),
    },
    {
      key: "replies_left_out",
      header: say("gap.halves.leftOut"),
      unit: "count",
      cell: ({ generation: g }) => g.unscored + g.missing,
    },
    forCsv("replies_unscored", ({ generation: g }) => g.unscored),
    judgeColumn(words),
  ];
}

/** Each half over all the pairs that have it. A half that the run lacks has no columns. */
export function halvesTable(
  { run, rows, all, passScore }: GapData,
  words: Words,
  project?: string,
): FigureTable {
  const { say } = words;
  const asked = all.understanding.n + all.understanding.missing > 0;
  const replied = all.generation.replies + all.generation.unscored + all.generation.missing > 0;
  const notes = present([
    asked && say("gap.halves.note"),
    replied && say("gap.passNote", { passScore }),
    ...hardCasesNotes(rows, words),
  ]);
  return figureTable({ name: "halves", title: say("gap.halves.title"), notes }, rows, [
    ...leadingColumns<GapRow>(run, words, project),
    ...(asked ? understandingColumns(words) : []),
    ...(replied ? generationColumns(words) : []),
  ]);
}
