import type { Standing } from "@/lib/domain/gap/judge-standing";
import type { Change, Difficulty, RoundHardness } from "@/lib/domain/hardness";
import { hasInterval } from "@/lib/stats/estimate";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { intervalDrawing } from "./interval-drawing";
import { percent } from "./round-rates";
import type { Words } from "./words";

export type HardnessData = {
  run: { system: string; status: string };
  judge: Standing | null;
  before: Difficulty;
  rounds: RoundHardness[];
};

type Row = Difficulty & { id: string | null; label: string; change: Change | null };

function rowsOf({ before, rounds }: HardnessData, { say }: Words): Row[] {
  return [
    { ...before, id: null, label: say("rounds.hardness.before"), change: null },
    ...rounds.map((round) => ({
      ...round,
      label: round.aimedAtIt ? say("rounds.hardness.aimed", { name: round.name }) : round.name,
    })),
  ];
}

const aimedNotes = ({ rounds }: HardnessData, { say }: Words): string[] =>
  rounds.some(({ aimedAtIt }) => aimedAtIt) ? [say("rounds.hardness.aimedNote")] : [];

/** A round is called harder only where the whole interval of its change lies below 0. */
export function hardnessFinding(
  data: HardnessData,
  words: Words,
): { headline: string; notes: (string | false)[] } {
  const { say, number, list } = words;
  const { system, status } = data.run;
  const rows = rowsOf(data, words);
  const tested = rows.flatMap(({ label, change }) =>
    change && hasInterval(change.understanding) ? [{ label, ...change.understanding }] : [],
  );
  const harder = tested.filter(({ high }) => high < 0);
  const easier = tested.filter(({ low }) => low > 0);
  const untested = rows.filter(({ change, beyondChance }) => change && !hasInterval(beyondChance.estimate));
  const names = (some: { label: string }[]): string => list(some.map(({ label }) => label));
  const [largest] = harder.toSorted((a, b) => a.value - b.value);
  return {
    headline: largest
      ? say("rounds.hardness.harder", { system, rounds: names(harder) })
      : say("rounds.hardness.notShown", { system }),
    notes: [
      largest !== undefined &&
        say("rounds.hardness.largest", {
          name: largest.label,
          points: number(largest.value, "points"),
          low: number(largest.low, "points"),
          high: number(largest.high, "points"),
        }),
      easier.length > 0 && say("rounds.hardness.easier", { rounds: names(easier) }),
      untested.length > 0 &&
        say("rounds.hardness.tooFew", { rounds: names(untested), count: untested.length }),
      status !== "finished" && say("rounds.hardness.unfinished"),
      ...aimedNotes(data, words),
    ],
  };
}

export function hardnessChart(data: HardnessData, words: Words): FigureChart {
  const { say } = words;
  return {
    name: "hardness-by-round",
    title: say("rounds.hardness.chartTitle"),
    draw: intervalDrawing({
      rows: rowsOf(data, words).map(({ label, accuracy, passRate }) => ({
        label,
        estimates: [accuracy.estimate, passRate.estimate],
      })),
      series: [say("rounds.hardness.accuracySeries"), say("rounds.hardness.passSeries")],
      axis: say("rounds.hardness.axis"),
      domain: [0, 1],
      tickFormat: percent,
      footnotes: aimedNotes(data, words).map(() => say("rounds.hardness.aimedShort")),
    }),
  };
}

export function hardnessTable(data: HardnessData, words: Words, project: string): FigureTable {
  const { say } = words;
  const measure = (key: string, of: "accuracy" | "beyondChance" | "passRate"): ColumnOf<Row> => ({
    key,
    header: say(`rounds.hardness.${of}`),
    unit: "share",
    cell: (row) => row[of],
  });
  const change = (key: string, of: keyof Change): ColumnOf<Row> => ({
    key,
    header: say(of === "passRate" ? "rounds.hardness.passChange" : "rounds.hardness.change"),
    unit: "points",
    cell: (row) => row.change && { estimate: row.change[of] },
  });
  const notes = [
    say("rounds.hardness.note"),
    say("rounds.hardness.passNote"),
    ...(data.judge ? [say("rounds.hardness.judge", { standing: data.judge })] : []),
    ...aimedNotes(data, words),
  ];
  return figureTable(
    { name: "hardness-by-round", title: say("rounds.hardness.title"), notes },
    rowsOf(data, words),
    [
      {
        key: "items",
        header: say("rounds.hardness.items"),
        cell: ({ id, label }) => ({
          text: label,
          href: id ? `${project}/rounds/${id}?outcome=confirmed` : undefined,
        }),
      },
      {
        key: "pairs",
        header: say("rounds.hardness.pairs"),
        unit: "count",
        csvOnly: true,
        cell: ({ pairs }) => pairs,
      },
      measure("accuracy", "accuracy"),
      { key: "chance", header: say("rounds.hardness.chance"), unit: "share", cell: ({ chance }) => chance },
      measure("beyond_chance", "beyondChance"),
      change("beyond_chance_change", "understanding"),
      measure("pass_rate", "passRate"),
      change("pass_rate_change", "passRate"),
    ],
  );
}
