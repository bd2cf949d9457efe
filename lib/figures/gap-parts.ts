// What the gap's tables, charts and sentences share.
import type { GapProfile } from "@/lib/domain/gap/gap-profile";
import type { Standing } from "@/lib/domain/gap/judge-standing";
import type { NamedRun } from "@/lib/domain/gap/named-run";
import type { Decided, RowName, Verdict } from "@/lib/domain/gap/rows";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import type { Drawing } from "./drawing";
import { type Cell, type ColumnOf, storedName } from "./figure-table";
import { intervalDrawing } from "./interval-drawing";
import { standingTones } from "./standing-tones";
import type { Words } from "./words";

export type GapData = GapProfile & { run: NamedRun };

/** A result in a sentence or two, and what a paper would have to disclose with it. */
export type FindingText = { headline: string; notes: string[] };

export const present = <T>(items: (T | false | null | undefined)[]): T[] =>
  items.filter((item): item is T => Boolean(item));

/** A lab may give a phenomenon the very name that the hard cases go by. */
export function rowLabel(stored: RowName, words: Words): string {
  const { say } = words;
  const hardCases = say("gap.hardCases");
  if (stored === null) return hardCases;
  const name = words.name(stored);
  return name.toLowerCase() === hardCases.toLowerCase() ? say("gap.namesake", { name }) : name;
}

export function rowList(rows: { phenomenon: RowName }[], words: Words): string {
  return words.list(rows.map(({ phenomenon }) => rowLabel(phenomenon, words)));
}

/** `project` is the project's path, here and wherever a figure takes it. Without it, nothing is linked. */
export function pairsHref(
  project: string | undefined,
  runId: string,
  row: RowName,
  filter: Record<string, string> = {},
): string | undefined {
  const query = new URLSearchParams({
    ...(row === null ? { cases: "hard" } : { phenomenon: row }),
    ...filter,
  });
  return project && `${project}/runs/${runId}?${query}`;
}

export function rowColumn<Row extends { phenomenon: RowName }>(
  words: Words,
  href: (row: Row) => string | undefined,
): ColumnOf<Row> {
  return {
    key: "phenomenon",
    header: words.say("gap.phenomenon"),
    cell: (row) => ({
      text: rowLabel(row.phenomenon, words),
      stored: row.phenomenon === null ? undefined : storedName(row.phenomenon, words),
      href: href(row),
    }),
  };
}

/** The columns that every table of one run starts with. */
export function leadingColumns<Row extends { phenomenon: RowName }>(
  run: NamedRun,
  words: Words,
  project?: string,
): ColumnOf<Row>[] {
  return [
    forCsv("system", () => run.system),
    rowColumn(words, ({ phenomenon }) => pairsHref(project, run.id, phenomenon)),
  ];
}

export function forCsv<Row>(key: string, cell: (row: Row) => Cell): ColumnOf<Row> {
  return { key, header: key, csvOnly: true, cell };
}

export function hardCasesNotes(rows: { phenomenon: RowName }[], { say }: Words): string[] {
  return rows.some(({ phenomenon }) => phenomenon === null) ? [say("gap.hardCasesNote")] : [];
}

export function judgeColumn<Row extends { judge: Standing | null }>({ say }: Words): ColumnOf<Row> {
  return {
    key: "judge",
    header: say("gap.judge.header"),
    cell: ({ judge }) => judge && { text: say(`gap.judge.standing.${judge}`), tone: standingTones[judge] },
  };
}

/** A figure that is made from the judge's scores. */
export function judged(estimate: Estimate, standing: Standing | null, { say }: Words, n?: number): Cell {
  const flag = standing === "untrusted" && estimate.value !== null ? say("gap.judge.flag") : undefined;
  return { estimate, n, flag };
}

export function marked(label: string, standing: Standing | null, { say }: Words): string {
  if (standing === null || standing === "trusted") return label;
  const mark = say(standing === "untrusted" ? "gap.judge.untrustedMark" : "gap.judge.doubtMark");
  return say("gap.judge.marked", { label, mark });
}

export function markNotes(standings: (Standing | null)[], { say }: Words): string[] {
  return present([
    standings.includes("untrusted") && say("gap.judge.untrustedNote"),
    (standings.includes("undecided") || standings.includes("unchecked")) && say("gap.judge.doubtNote"),
  ]);
}

/** The adjusted p-value and what it decides. A file gets the raw one too. */
export function testColumns<Row>(
  test: (row: Row) => Decided | null,
  label: (verdict: Verdict) => string,
  { say }: Words,
): ColumnOf<Row>[] {
  const verdictCell = ({ verdict }: Decided): Cell => ({
    text: label(verdict),
    tone: verdict === "above" || verdict === "below" ? "warn" : "neutral",
  });
  return [
    forCsv("p", (row) => test(row)?.p ?? null),
    {
      key: "p_holm",
      header: say("gap.adjustedP"),
      unit: "pValue",
      cell: (row) => test(row)?.adjustedP ?? null,
    },
    {
      key: "result",
      header: say("gap.paired.result"),
      cell: (row) => {
        const decided = test(row);
        return decided && verdictCell(decided);
      },
    },
  ];
}

export type ChartRow = { phenomenon: RowName; judge: Standing | null; estimates: Estimate[] };

/** Shares run from 0 to 100%. Points get the range that they need, with a line at 0. */
export function rowsDrawing(
  rows: ChartRow[],
  series: string[],
  unit: "share" | "points",
  words: Words,
): Drawing {
  const ends = rows
    .flatMap(({ estimates }) => estimates)
    .flatMap((estimate) => (hasInterval(estimate) ? [estimate.low, estimate.high] : (estimate.value ?? [])));
  const whole = (value: number): string => words.number(100 * value, "count");
  return intervalDrawing({
    rows: rows.map(({ phenomenon, judge, estimates }) => ({
      label: marked(rowLabel(phenomenon, words), judge, words),
      estimates,
    })),
    series,
    footnotes: markNotes(
      rows.map(({ judge }) => judge),
      words,
    ),
    axis: words.say(unit === "share" ? "gap.shareAxis" : "gap.pointsAxis"),
    ...(unit === "share"
      ? { domain: [0, 1], tickFormat: (value) => words.say("gap.percent", { value }) }
      : {
          domain: [
            Math.floor(Math.min(-0.1, ...ends) * 10) / 10,
            Math.ceil(Math.max(0.1, ...ends) * 10) / 10,
          ],
          tickFormat: whole,
          threshold: { value: 0, label: "" },
        }),
  });
}
