import type { ComparedRow, Measure, SideBySide } from "@/lib/domain/gap/comparison";
import { weakest } from "@/lib/domain/gap/judge-standing";
import type { NamedRun } from "@/lib/domain/gap/named-run";
import { groupBy } from "@/lib/stats/group-by";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { judgeCautions } from "./gap-finding";
import {
  type FindingText,
  forCsv,
  hardCasesNotes,
  judgeColumn,
  judged,
  pairsHref,
  present,
  rowColumn,
  rowList,
  rowsDrawing,
  testColumns,
} from "./gap-parts";
import { mostSeries } from "./interval-drawing";
import type { Words } from "./words";

type Other = NamedRun & { unlike: "otherJudge" | "otherRubrics" | null };
export type ComparisonData = SideBySide & { baseline: NamedRun; others: Other[] };

/** One endpoint may have been run more than once, and then its name alone would not say which run is meant. */
function nameOf(run: NamedRun, { baseline, others }: ComparisonData, { say }: Words): string {
  const shared = [baseline, ...others].filter(({ system }) => system === run.system).length > 1;
  return shared ? say("runs.label", { number: run.number, system: run.system }) : run.system;
}

const kindOf = ({ endpointKind }: NamedRun, { say }: Words): string =>
  endpointKind ? say(`runs.kind.${endpointKind}`) : "";

function unlikeNotes(comparison: ComparisonData, measure: Measure, words: Words): string[] {
  return comparison.others.flatMap((run) =>
    run.unlike && measure !== "understanding"
      ? words.say(`gap.systems.unlikeNote.${run.unlike}`, { system: nameOf(run, comparison, words) })
      : [],
  );
}

const worstByRow = (
  rows: ComparedRow[],
): (Pick<ComparedRow, "phenomenon" | "judge"> & { own: ComparedRow[] })[] =>
  [...groupBy(rows, ({ phenomenon }) => phenomenon)].map(([phenomenon, own]) => ({
    phenomenon,
    judge: weakest(own.map(({ judge }) => judge)),
    own,
  }));

export function systemsFinding(comparison: ComparisonData, measure: Measure, words: Words): FindingText {
  const rows = comparison[measure];
  const baseline = nameOf(comparison.baseline, comparison, words);
  const found = comparison.others.flatMap((run) =>
    (["above", "below"] as const).flatMap((side) => {
      const own = rows.filter(({ runId, difference }) => runId === run.id && difference?.verdict === side);
      const values = { system: nameOf(run, comparison, words), baseline, rows: rowList(own, words) };
      return own.length > 0 ? [{ own, sentence: words.say(`gap.systems.${side}.${measure}`, values) }] : [];
    }),
  );
  const tested = rows.some(({ difference }) => difference?.verdict === "notShown");
  const otherwise = words.say(tested ? `gap.systems.none.${measure}` : "gap.systems.untested", { baseline });
  const cautions = judgeCautions(worstByRow(found.flatMap(({ own }) => own)), words);
  return {
    headline: present([found.map(({ sentence }) => sentence).join(" ") || otherwise, cautions.headline]).join(
      " ",
    ),
    notes: present([
      ...cautions.notes,
      tested && words.say("gap.systems.notEqual"),
      ...unlikeNotes(comparison, measure, words),
      new Set(rows.map(({ runId }) => runId)).size > mostSeries &&
        words.say("gap.systems.chartLimit", { count: mostSeries }),
    ]),
  };
}

export function systemsChart(comparison: ComparisonData, measure: Measure, words: Words): FigureChart {
  const rows = comparison[measure];
  const runs = [comparison.baseline, ...comparison.others].filter(({ id }) =>
    rows.some(({ runId }) => runId === id),
  );
  return {
    name: `systems-${measure}`,
    title: words.say(`gap.systems.chartTitle.${measure}`),
    draw: rowsDrawing(
      worstByRow(rows).map((row) => ({ ...row, estimates: row.own.map(({ estimate }) => estimate) })),
      runs.map((run) =>
        words.say("gap.systems.series", { run: nameOf(run, comparison, words), kind: kindOf(run, words) }),
      ),
      measure === "gap" ? "points" : "share",
      words,
    ),
  };
}

export function comparisonTable(
  comparison: ComparisonData,
  measure: Measure,
  words: Words,
  project?: string,
): FigureTable {
  const { say } = words;
  const rows = comparison[measure];
  const runOf = ({ runId }: ComparedRow): NamedRun =>
    comparison.others.find(({ id }) => id === runId) ?? comparison.baseline;
  const columns = present<ColumnOf<ComparedRow>>([
    rowColumn(words, ({ runId, phenomenon }) => pairsHref(project, runId, phenomenon)),
    {
      key: "system",
      header: say("gap.systems.system"),
      cell: (row) => nameOf(runOf(row), comparison, words),
    },
    forCsv("kind", (row) => runOf(row).endpointKind),
    { key: "pairs", header: say("gap.pairs"), unit: "count", cell: ({ n }) => n },
    {
      key: measure,
      header: say(`gap.systems.figure.${measure}`),
      unit: measure === "gap" ? "points" : "share",
      cell: ({ estimate, judge }) => judged(estimate, judge, words),
    },
    {
      key: "less_baseline",
      header: say("gap.systems.difference"),
      unit: "points",
      cell: ({ difference, judge, n }) =>
        difference &&
        judged(difference.estimate, judge, words, difference.n === n ? undefined : difference.n),
    },
    forCsv("pairs_in_both", ({ difference }) => difference?.n ?? null),
    forCsv("test", ({ difference }) => difference?.test ?? null),
    ...testColumns<ComparedRow>(
      ({ difference }) => difference,
      (verdict) => say(`gap.systems.verdict.${verdict}`),
      words,
    ),
    measure !== "understanding" && judgeColumn(words),
  ]);
  const tests = rows.flatMap(({ difference }) =>
    difference && difference.p !== null ? difference.test : [],
  );
  const notes = present([
    say("gap.systems.note", { baseline: nameOf(comparison.baseline, comparison, words) }),
    tests.length > 0 &&
      say("gap.systems.testNote", {
        count: tests.length,
        tests: words.list([...new Set(tests)].map((test) => say(`gap.systems.tests.${test}`))),
      }),
    ...unlikeNotes(comparison, measure, words),
    ...hardCasesNotes(rows, words),
  ]);
  return figureTable(
    { name: `systems-${measure}`, title: say(`gap.systems.tableTitle.${measure}`), notes },
    rows,
    columns,
  );
}

/** What each system is, and how far it can be compared with the baseline. */
export function systemsTable(
  { baseline, others }: ComparisonData,
  words: Words,
  project?: string,
): FigureTable {
  const { say } = words;
  const compared = (run: Other): string => {
    if (run.id === baseline.id) return say("gap.systems.isBaseline");
    if (run.unlike) return say(`gap.systems.unlike.${run.unlike}`);
    return say(run.judge ? "gap.systems.bothHalves" : "gap.systems.questionsOnly");
  };
  const runs: Other[] = [{ ...baseline, unlike: null }, ...others];
  return figureTable({ name: "systems", title: say("gap.systems.title"), notes: [] }, runs, [
    {
      key: "run",
      header: say("gap.run"),
      cell: ({ id, number, system }) => ({
        text: say("runs.label", { number, system }),
        href: project && `${project}/gap?run=${id}`,
      }),
    },
    { key: "kind", header: say("gap.systems.kind"), cell: (run) => kindOf(run, words) },
    { key: "model", header: say("gap.systems.model"), cell: ({ model }) => model },
    { key: "judge", header: say("gap.judge.header"), cell: ({ judge }) => judge },
    { key: "compared_on", header: say("gap.systems.compared"), cell: compared },
  ]);
}
