import { type SpeechMetric, speechMetrics } from "@/lib/domain/avalon/settings";
import type { Agreement } from "@/lib/stats/agreement";
import type { Trust } from "@/lib/stats/trust";
import type { FigureChart } from "../drawing";
import { type ColumnOf, type FigureTable, figureTable } from "../figure-table";
import { intervalDrawing } from "../interval-drawing";
import type { Unit, Words } from "../make-words";
import { standingTones } from "../standing-tones";

type Row = Agreement & { trust: Trust };
export type ArenaAgreement = {
  rows: Row[];
  answered: number;
  notBlind: number;
  bar: number;
  tournament: { number: number };
};

const titleOf = ({ criterion }: Row, { say }: Words): string =>
  say(`arena.metrics.${criterion as SpeechMetric}.title`);
const inOrder = (rows: Row[]): Row[] =>
  speechMetrics.flatMap((metric) => rows.filter(({ criterion }) => criterion === metric));

export function arenaAgreementFinding(
  { rows, answered, notBlind, bar }: ArenaAgreement,
  words: Words,
): { headline: string; notes: string[] } {
  const { say, list } = words;
  const verdicts = (["trusted", "untrusted", "undecided"] as const).flatMap((trust) => {
    const metrics = inOrder(rows).flatMap((row) => (row.trust === trust ? titleOf(row, words) : []));
    return metrics.length > 0 ? say(`arena.agreement.${trust}`, { metrics: list(metrics) }) : [];
  });
  return {
    headline: verdicts.join(" "),
    notes: [
      say("arena.agreement.basis", { answered, bar }),
      ...(notBlind > 0 ? [say("arena.agreement.notBlind", { count: notBlind })] : []),
    ],
  };
}

export function arenaAgreementChart({ rows, bar, tournament }: ArenaAgreement, words: Words): FigureChart {
  const { say, number } = words;
  return {
    name: `tournament-${tournament.number}-agreement`,
    title: say("arena.agreement.title"),
    draw: intervalDrawing({
      rows: inOrder(rows).map((row) => ({
        label: titleOf(row, words),
        estimates: [row.spearman, row.humanAlpha],
      })),
      series: [say("calibration.judgeSeries"), say("calibration.humanSeries")],
      axis: say("calibration.axis"),
      domain: [-1, 1],
      tickFormat: (value) => number(value, "score"),
      threshold: { value: bar, label: say("calibration.bar", { bar }) },
    }),
  };
}

export function arenaAgreementTable(
  { rows, tournament }: ArenaAgreement,
  words: Words,
  href?: string,
): FigureTable {
  const { say } = words;
  const about = {
    name: `tournament-${tournament.number}-agreement`,
    title: say("arena.agreement.title"),
    notes: [say("arena.agreement.note")],
  };
  const figure = (
    key: "spearman" | "kappaLinear" | "exact" | "unscoredRate",
    unit: Unit,
    n: (row: Row) => number,
  ): ColumnOf<Row> => ({
    ...{ key, unit, header: say(`calibration.columns.${key}`) },
    cell: (row) => ({ estimate: row[key], n: n(row), href }),
  });
  return figureTable(about, inOrder(rows), [
    {
      key: "metric",
      header: say("arena.columns.metric"),
      cell: (row) => ({ text: titleOf(row, words), stored: row.criterion }),
    },
    {
      key: "verdict",
      header: say("calibration.verdict"),
      cell: ({ trust }) => ({ text: say(`calibration.trust.${trust}`), tone: standingTones[trust] }),
    },
    figure("spearman", "coefficient", (row) => row.n),
    figure("kappaLinear", "coefficient", (row) => row.pairs),
    figure("exact", "share", (row) => row.pairs),
    figure("unscoredRate", "share", (row) => row.asked),
    {
      ...{ key: "humanAlpha", header: say("calibration.columns.humanAlpha"), unit: "coefficient" },
      cell: (row) => ({ estimate: row.humanAlpha, n: row.humanAlphaN, href }),
    },
  ]);
}
