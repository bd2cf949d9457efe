import { type SideBySide, sideBySide } from "@/lib/domain/gap/comparison";
import { type GapProfile, gapProfile } from "@/lib/domain/gap/gap-profile";
import { type OverlapProfile, overlapProfile } from "@/lib/domain/gap/overlap";
import { rowOf } from "@/lib/domain/gap/rows";
import { outcomeOf } from "@/lib/domain/gap/two-by-two";
import { ascending } from "@/lib/stats/order";
import type { ScoredAnchor } from "../calibration/anchors-of-run";
import type { PairFilter } from "./matching-pairs";
import type { CheckedRun } from "./read-results";
import {
  joined,
  type Pieces,
  parsePairs,
  peoplesResults,
  type ReleaseCounts,
  releaseCounts,
  resultsOf,
  type StoredRun,
} from "./stored-results";

type OfRelease = { pairs: Pieces; passScore: number };

export function countsOf(pairs: Pieces): ReleaseCounts {
  return releaseCounts(parsePairs(pairs));
}

export function gapProfileOf(
  input: OfRelease & {
    run: CheckedRun;
    references: StoredRun | null;
    noContext: StoredRun | null;
    blindAnswers: Pieces;
    simulated: boolean;
  },
): GapProfile {
  const pairs = parsePairs(input.pairs);
  return gapProfile({
    results: resultsOf(pairs, input.run),
    people: peoplesResults(pairs, input.blindAnswers, input.references, input.simulated),
    noContext: input.noContext ? resultsOf(pairs, input.noContext) : [],
    judge: input.run.judge,
    passScore: input.passScore,
  });
}

export type StoredContender = CheckedRun & { runId: string; alike: boolean };

export function sideBySideOf(
  input: OfRelease & { baseline: StoredContender; others: StoredContender[] },
): SideBySide {
  const pairs = parsePairs(input.pairs);
  const contender = (run: StoredContender) => ({ ...run, results: resultsOf(pairs, run) });
  return sideBySide(contender(input.baseline), input.others.map(contender), input.passScore);
}

export function matchingPositions(input: OfRelease & { run: StoredRun; filter: PairFilter }): number[] {
  const { phenomenon, cases, language, outcome } = input.filter;
  return resultsOf(parsePairs(input.pairs), input.run)
    .filter(
      (pair) =>
        pair.answers.length + pair.replies.length > 0 &&
        (!phenomenon || rowOf(pair) === phenomenon) &&
        (!cases || rowOf(pair) === null) &&
        (!language || pair.language === language) &&
        (!outcome || outcomeOf(pair, input.passScore) === outcome),
    )
    .map(({ position }) => position)
    .sort(ascending);
}

type StoredTexts = [references: string[], replies: [id: string, text: string][] | null];

export function overlapProfileOf(input: {
  pairs: Pieces;
  texts: Pieces;
  criteria: string[];
  anchors: ScoredAnchor[];
}): OverlapProfile {
  const texts = joined<StoredTexts>(input.texts);
  const anchors = new Map(input.anchors.map((anchor) => [anchor.outputId, anchor]));
  const replies = parsePairs(input.pairs).flatMap(([position, phenomenon, language], index) => {
    const [references = [], whole] = texts[index] ?? [];
    if (references.length === 0) return [];
    const pair = { position, phenomenon, language, references };
    return (whole ?? []).map(([id, candidate]) => ({ ...pair, candidate, anchor: anchors.get(id) }));
  });
  return overlapProfile(replies, input.criteria);
}
