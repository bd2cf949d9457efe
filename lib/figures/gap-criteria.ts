// The profile: each phenomenon on each criterion.
import * as Plot from "@observablehq/plot";
import type { GapRow } from "@/lib/domain/gap/gap-profile";
import { type CriterionStanding, standingIn } from "@/lib/domain/gap/judge-standing";
import type { CriterionSummary } from "@/lib/domain/gap/plain-gap";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { leastPairs } from "@/lib/stats/tested";
import type { FigureChart } from "./drawing";
import { type FigureTable, figureTable } from "./figure-table";
import {
  type FindingText,
  type GapData,
  hardCasesNotes,
  judged,
  leadingColumns,
  marked,
  markNotes,
  rowLabel,
} from "./gap-parts";
import type { Unit, Words } from "./words";

export function scoredCriteria({ judge, rows }: GapData): CriterionStanding[] {
  return judge.filter(({ criterion }) =>
    rows.some(({ criteria }) => criteria.some((each) => each.criterion === criterion)),
  );
}

type PlainCell = CriterionStanding & { row: number; label: string; value: number; few: boolean };

function plainCells(gap: GapData, words: Words): PlainCell[] {
  return gap.rows.flatMap(({ phenomenon, criteria }, row) =>
    gap.judge.flatMap((standing) => {
      const estimate = criteria.find(({ criterion }) => criterion === standing.criterion)?.plainGap.estimate;
      if (!estimate || estimate.value === null) return [];
      return {
        ...standing,
        standing: standingIn(phenomenon, standing),
        row,
        label: rowLabel(phenomenon, words),
        value: estimate.value,
        few: !hasInterval(estimate),
      };
    }),
  );
}

/** Null where no pair has both an answer and a score. */
export function profileFinding(gap: GapData, words: Words): FindingText | null {
  const all = plainCells(gap, words).sort((a, b) => a.value - b.value);
  // The extremes of a few pairs are mostly chance.
  const cells = all.every(({ few }) => few) ? all : all.filter(({ few }) => !few);
  const [lowest, highest] = [cells[0], cells.at(-1)];
  if (!lowest || !highest) return null;
  return {
    headline: words.say("gap.profile.headline", {
      system: gap.run.system,
      lowest: words.number(lowest.value, "points"),
      lowestRow: lowest.label,
      lowestCriterion: marked(words.name(lowest.criterion), lowest.standing, words),
      highest: words.number(highest.value, "points"),
      highestRow: highest.label,
      highestCriterion: marked(words.name(highest.criterion), highest.standing, words),
    }),
    notes: [words.say("gap.profile.caution"), ...markNotes([lowest.standing, highest.standing], words)],
  };
}

export function profileChart(gap: GapData, words: Words): FigureChart {
  const cells = plainCells(gap, words);
  const criteria = scoredCriteria(gap);
  const labels = new Map(
    criteria.map(({ criterion, standing }) => [criterion, marked(words.name(criterion), standing, words)]),
  );
  const footnotes = [
    ...markNotes(
      criteria.map(({ standing }) => standing),
      words,
    ),
    ...(cells.some(({ few }) => few) ? [words.say("gap.profile.fewNote", { least: leastPairs })] : []),
  ];
  const [top, bottom, rowHeight] = [128, 8 + 18 * footnotes.length, 32];
  return {
    name: "profile",
    title: words.say("gap.profile.chartTitle"),
    draw: (width, palette) => {
      const labelWidth = width < 520 ? 104 : 190;
      const upright = (width - labelWidth) / criteria.length < 48;
      return {
        width,
        height: top + gap.rows.length * rowHeight + bottom,
        marginTop: top,
        marginBottom: bottom,
        marginLeft: labelWidth,
        marginRight: upright ? 2 : 56,
        padding: 0.06,
        x: { domain: [...labels.keys()], label: null },
        y: { type: "band", domain: gap.rows.map((_, row) => row), label: null },
        color: { type: "identity" },
        opacity: { type: "identity" },
        marks: [
          Plot.axisX({
            anchor: "top",
            tickSize: 0,
            tickPadding: 8,
            tickRotate: upright ? -90 : -50,
            tickFormat: (criterion: string) => labels.get(criterion) ?? "",
          }),
          Plot.axisY({
            tickSize: 0,
            tickPadding: 12,
            lineWidth: (labelWidth - 20) / 12,
            tickFormat: (row: number) => rowLabel(gap.rows[row]?.phenomenon ?? null, words),
          }),
          // Never darker than the text on it can bear, in either scheme.
          Plot.cell(cells, {
            x: "criterion",
            y: "row",
            fill: ({ value }) => (value < 0 ? palette.second : palette.first),
            fillOpacity: ({ value, few }) => (few ? 0 : 0.06 + 0.49 * Math.min(1, Math.abs(value) / 0.6)),
            stroke: ({ few }) => (few ? palette.line : "none"),
            r: 3,
          }),
          Plot.text(cells, {
            x: "criterion",
            y: "row",
            fontSize: upright ? 10 : 12,
            text: ({ value }) => words.number(Math.round(100 * value) || 0, "count"),
          }),
          ...footnotes.map((note, index) =>
            Plot.text([note], {
              frameAnchor: "bottom-left",
              dx: 2 - labelWidth,
              dy: 2 + 18 * (index + 1),
              fill: palette.muted,
              fontSize: 11,
            }),
          ),
        ],
      };
    },
  };
}

type Matrix = {
  about: Pick<FigureTable, "name" | "title" | "description">;
  unit: Unit;
  figure: (summary: CriterionSummary) => { n: number; estimate: Estimate };
};

function byCriterion(
  gap: GapData,
  { about, unit, figure }: Matrix,
  words: Words,
  project?: string,
): FigureTable {
  const criteria = scoredCriteria(gap);
  const notes = [
    ...markNotes([...criteria.map(({ standing }) => standing), ...gap.rows.map(({ judge }) => judge)], words),
    ...hardCasesNotes(gap.rows, words),
  ];
  return figureTable({ ...about, notes }, gap.rows, [
    ...leadingColumns<GapRow>(gap.run, words, project),
    ...criteria.map((judge) => ({
      // A criterion may be named anything, even as another column is.
      key: `on_${judge.criterion}`,
      header: marked(words.name(judge.criterion), judge.standing, words),
      unit,
      cell: (row: GapRow) => {
        const summary = row.criteria.find((each) => each.criterion === judge.criterion);
        const standing = standingIn(row.phenomenon, judge);
        return summary ? judged(figure(summary).estimate, standing, words, figure(summary).n) : null;
      },
    })),
  ]);
}

export function plainGapTable(gap: GapData, words: Words, project?: string): FigureTable {
  const about = {
    name: "plain-gap",
    title: words.say("gap.profile.plainTitle"),
    description: words.say("gap.profile.plainText"),
  };
  return byCriterion(gap, { about, unit: "points", figure: ({ plainGap }) => plainGap }, words, project);
}

export function meanScoresTable(gap: GapData, words: Words, project?: string): FigureTable {
  const about = {
    name: "scores",
    title: words.say("gap.profile.meansTitle"),
    description: words.say("gap.profile.meansText"),
  };
  return byCriterion(
    gap,
    { about, unit: "score", figure: ({ n, mean }) => ({ n, estimate: mean }) },
    words,
    project,
  );
}
