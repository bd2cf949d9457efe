import { hasInterval } from "@/lib/stats/estimate";
import { leastPairs } from "@/lib/stats/tested";
import type { GapProfile, GapRow } from "./gap-profile";
import type { Standing } from "./judge-standing";
import type { RowName } from "./rows";

/** Below this, a half counts as failed. It and the next are rules of thumb, and decide no reported figure. */
export const competent = 0.6;
/** A share of unreadable or left-out outputs from which the rest may not stand for them. */
export const many = 0.1;

function understands({ understanding: { beyondChance } }: GapRow): boolean {
  return beyondChance !== null && beyondChance >= competent;
}

/** By people's scores the gap may be nothing, and it is surely less than the judge made it. */
function judgeMadeIt({ paired, corrected: { estimate } }: GapRow): boolean {
  if (paired.verdict !== "above" || !hasInterval(estimate)) return false;
  return estimate.low <= 0 && estimate.high < (paired.estimate.value ?? 0);
}

function peopleToo({ paired, people }: GapRow): boolean {
  return (
    paired.verdict === "above" && people.gap.verdict === "above" && people.modelLessPeople.verdict !== "above"
  );
}

const rowRules = {
  judgeMadeIt,
  peopleToo: (row) => peopleToo(row) && !judgeMadeIt(row),
  understandsButFails: (row) =>
    row.paired.verdict === "above" && understands(row) && !peopleToo(row) && !judgeMadeIt(row),
  failsBoth: (row) =>
    row.paired.n >= leastPairs &&
    !understands(row) &&
    (row.paired.passRate ?? 1) < competent &&
    !judgeMadeIt(row),
  misunderstands: (row) => row.understanding.n >= leastPairs && row.generation.n === 0 && !understands(row),
  speaksBetter: ({ paired }) => paired.verdict === "below",
  answersWithoutContext: ({ noContext: { beyondChance }, understanding }) =>
    beyondChance.verdict === "above" &&
    (beyondChance.estimate.value ?? 0) >= (understanding.beyondChance ?? 0) / 2,
  tooFewPairs: ({ paired, understanding, generation }) => {
    const n = paired.n || Math.max(understanding.n, generation.n);
    return n > 0 && n < leastPairs;
  },
} satisfies Record<string, (row: GapRow) => boolean>;

const judgeRules = {
  judgeUntrusted: "untrusted",
  judgeUnchecked: "unchecked",
  judgeUndecided: "undecided",
} satisfies Record<string, Standing>;

export type Pattern =
  | { pattern: keyof typeof rowRules; rows: RowName[] }
  | { pattern: keyof typeof judgeRules; criteria: string[] }
  | { pattern: "manyUnreadable" | "manyLeftOut"; share: number };

const entries = <Key extends string, Value>(rules: Record<Key, Value>): [Key, Value][] =>
  Object.entries(rules) as [Key, Value][];

/** The patterns that call for a next step. Faults in the outputs come first, since they colour the rest. */
export function diagnose({ all, judge, rows }: GapProfile): Pattern[] {
  const { replies, unscored, missing } = all.generation;
  const shares = {
    manyUnreadable: all.understanding.unreadableRate.value ?? 0,
    manyLeftOut: (unscored + missing) / Math.max(1, replies + unscored + missing),
  };
  const scored = new Set(rows.flatMap(({ criteria }) => criteria.map(({ criterion }) => criterion)));
  return [
    ...entries(shares).flatMap(([pattern, share]) => (share >= many ? [{ pattern, share }] : [])),
    ...entries(rowRules).flatMap(([pattern, holds]) => {
      const names = rows.filter(holds).map(({ phenomenon }) => phenomenon);
      return names.length > 0 ? [{ pattern, rows: names }] : [];
    }),
    ...entries(judgeRules).flatMap(([pattern, wanted]) => {
      const criteria = judge
        .filter(({ criterion, standing }) => standing === wanted && scored.has(criterion))
        .map(({ criterion }) => criterion);
      return criteria.length > 0 ? [{ pattern, criteria }] : [];
    }),
  ];
}
