import type { Estimate } from "@/lib/stats/estimate";
import { mcNemar } from "@/lib/stats/mcnemar";
import { scoreTest } from "@/lib/stats/score-test";
import { tTest } from "@/lib/stats/t-test";
import type { Tested } from "@/lib/stats/tested";
import { share } from "./halves";
import { type CriterionStanding, type Standing, standingOver, weakest } from "./judge-standing";
import { accuracyOf, gapOf, measured, type PairResult, passRateOf, samePairIn } from "./pair-result";
import { gapDifference, pairedGap } from "./paired-gap";
import { type Decided, decideAmong, inRows, type RowName } from "./rows";

export const measures = ["understanding", "generation", "gap"] as const;
export type Measure = (typeof measures)[number];

/** `alike` says that it was judged as the baseline was. Otherwise only its understanding is compared. */
export type Contender = { runId: string; results: PairResult[]; judge: CriterionStanding[]; alike: boolean };

export type Difference = Tested & { test: "mcNemar" | "t" | "score" };

export type ComparedRow = {
  phenomenon: RowName;
  runId: string;
  n: number;
  estimate: Estimate;
  judge: Standing | null;
  /** This system less the baseline, over the pairs that both have. Null in the baseline's own rows. */
  difference: (Difference & Decided) | null;
};

export type SideBySide = Record<Measure, ComparedRow[]>;

function measureOf(measure: Measure, pair: PairResult, passScore: number): number | null {
  if (measure === "understanding") return accuracyOf(pair);
  return measure === "generation" ? passRateOf(pair, passScore) : gapOf(pair, passScore);
}

export function differenceOf(measure: Measure, both: [number, number][], pairs: PairResult[]): Difference {
  const differences = both.map(([own, baseline]) => own - baseline);
  if (measure === "gap") return { ...gapDifference(differences, pairs), test: "score" };
  const yesOrNo = both.flat().every((value) => value === 0 || value === 1);
  if (!yesOrNo) return { ...tTest(differences), test: "t" };
  const count = (difference: number): number => differences.filter((each) => each === difference).length;
  const { n, estimate, p } = scoreTest(differences, { min: -1, max: 1 });
  return { n, estimate, p: p === null ? null : mcNemar(count(1), count(-1)), test: "mcNemar" };
}

function compareOn(
  measure: Measure,
  baseline: Contender,
  others: Contender[],
  passScore: number,
): ComparedRow[] {
  const baselineOn = samePairIn(baseline.results);
  const value = (pair?: PairResult): number | null => (pair ? measureOf(measure, pair, passScore) : null);
  const systems = [baseline, ...others.filter(({ alike }) => alike || measure === "understanding")].map(
    (system) => ({ system, byRow: new Map(inRows(system.results)) }),
  );
  const rows = inRows(baseline.results).flatMap(([phenomenon, ofBaseline]) =>
    systems.map(({ system, byRow }) => {
      const pairs = byRow.get(phenomenon) ?? [];
      const values = measured(pairs, value);
      const both = pairs.flatMap((pair): [number, number][] => {
        const [own, base] = [value(pair), value(baselineOn(pair))];
        return own === null || base === null ? [] : [[own, base]];
      });
      const standings = [
        standingOver(phenomenon, pairs, system.judge),
        standingOver(phenomenon, ofBaseline, baseline.judge),
      ];
      return {
        phenomenon,
        runId: system.runId,
        n: values.length,
        estimate: measure === "gap" ? pairedGap(pairs, passScore).estimate : share(values),
        judge: measure === "understanding" ? null : weakest(standings),
        difference: system === baseline ? null : differenceOf(measure, both, pairs),
      };
    }),
  );
  if (rows.every(({ n }) => n === 0)) return [];
  const decide = decideAmong(rows.flatMap(({ difference }) => difference ?? []));
  return rows.map((row) => ({ ...row, difference: row.difference && decide(row.difference) }));
}

/** Each measure is one family of tests: every other system against the baseline, in every row. */
export function sideBySide(baseline: Contender, others: Contender[], passScore: number): SideBySide {
  const on = (measure: Measure): ComparedRow[] => compareOn(measure, baseline, others, passScore);
  return { understanding: on("understanding"), generation: on("generation"), gap: on("gap") };
}
