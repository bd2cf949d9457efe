import { agreementTables } from "@/lib/figures/agreement-tables";
import { agreementChart, confusionChart } from "@/lib/figures/calibration-charts";
import { fewItemsNotes, nextSteps, ratingNotes, trustSentence } from "@/lib/figures/calibration-finding";
import { byCriterion, type Labelled } from "@/lib/figures/calibration-rows";
import { altTestTable, biasTable } from "@/lib/figures/check-tables";
import { type ColumnOf, type FigureTable, figureTable } from "@/lib/figures/figure-table";
import type { Section } from "@/lib/figures/report/report-html";
import { type Words, wordsFor } from "@/lib/figures/words";
import { askAgainTable, bothOrdersTable } from "@/lib/figures/workshop-checks";
import { untouchedTable } from "@/lib/figures/workshop-untouched";
import type { CalibrationRow } from "@/lib/stats/calibration";
import { groupBy } from "@/lib/stats/group-by";
import type { SliceSpearman } from "../calibration/calibration.thread";
import type { JudgeFigures } from "./gather-report";

function sliceTable(
  criteria: Labelled<CalibrationRow>[],
  slices: SliceSpearman[],
  words: Words,
): FigureTable {
  const { say } = words;
  const labelOf = ({ facet, value }: SliceSpearman): string =>
    say("calibration.sliceIs", {
      facet: say(`calibration.facets.${facet}`),
      value: facet === "phenomenon" ? words.name(value) : value,
    });
  type Row = [string, SliceSpearman[]];
  // A file has the same column names in every language.
  const inEnglish = byCriterion(criteria, wordsFor());
  const columns = criteria.map(
    ({ label, criterion, rubricVersion }, index): ColumnOf<Row> => ({
      key: `spearman ${inEnglish[index]?.label}`,
      header: label,
      unit: "coefficient",
      cell([, own]) {
        const row = own.find((each) => each.criterion === criterion && each.rubricVersion === rubricVersion);
        return row?.n ? { estimate: row.spearman, n: row.n } : null;
      },
    }),
  );
  const about = {
    name: "spearman-by-slice",
    title: say("report.bySlice"),
    notes: [say("report.bySliceNote")],
  };
  return figureTable<Row>(
    about,
    [...groupBy(slices, labelOf)],
    [{ key: "slice", header: say("calibration.slice"), cell: ([label]) => label }, ...columns],
  );
}

export function judgeSection(figures: JudgeFigures, words: Words): Section {
  const { say } = words;
  const { judge, source, trustBar: bar, weighted, altTests, slices, checks, trials } = figures;
  const rows = byCriterion(figures.criteria, words);
  const sample = source.kind === "file" ? null : source.sample;
  const tables = [
    ...agreementTables(rows, "criterion", words),
    sliceTable(rows, slices, words),
    altTestTable(rows, altTests, words),
    biasTable(rows, words),
    askAgainTable(checks, words),
    bothOrdersTable(checks, words),
    untouchedTable(trials, words),
  ];
  const titled = source.kind === "sample" ? "report.sections.sample" : "report.sections.judge";
  return {
    title: say(judge === null ? "report.sections.people" : titled, {
      judge: judge ?? "",
      number: String(sample?.number ?? 0),
    }),
    blocks: [
      { finding: trustSentence(rows, words) },
      { note: [...ratingNotes({ sample, bar, weighted }, words), ...fewItemsNotes(rows, words)].join(" ") },
      { list: nextSteps(rows, () => null, words).map(({ label, text }) => `${label}: ${text}`) },
      {
        chart: agreementChart(rows, { name: "agreement", title: say("calibration.chartTitle"), bar }, words),
      },
      ...tables.filter((table) => table.rows.length > 0).map((table) => ({ table })),
      {
        charts: rows.filter(({ pairs }) => pairs > 0).map((row) => confusionChart(row, source.scale, words)),
      },
    ],
  };
}
