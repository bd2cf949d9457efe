import { type CorrectedGap, correctedGap } from "./corrected-gap";
import {
  countGeneration,
  countUnderstanding,
  type GenerationCounts,
  type GenerationSummary,
  summariseGeneration,
  summariseUnderstanding,
  type UnderstandingCounts,
  type UnderstandingSummary,
} from "./halves";
import { type CriterionStanding, type Standing, standingOver } from "./judge-standing";
import { type OtherAccuracy, otherAccuracy } from "./other-accuracy";
import { type PairResult, samePairIn } from "./pair-result";
import { type PairedGap, pairedGap } from "./paired-gap";
import { type PeoplesGap, peoplesGap } from "./people";
import { type CriterionSummary, summariseCriterion } from "./plain-gap";
import { type Decided, decideAmong, inRows, type RowName } from "./rows";
import { type TwoByTwo, twoByTwo } from "./two-by-two";

export type GapRow = {
  phenomenon: RowName;
  understanding: UnderstandingSummary;
  generation: GenerationSummary;
  /** Those on which any of the row's replies has a score. */
  criteria: CriterionSummary[];
  paired: PairedGap & Decided;
  corrected: CorrectedGap;
  twoByTwo: TwoByTwo;
  judge: Standing | null;
  people: PeoplesGap & { gap: Decided; modelLessPeople: Decided };
  validators: OtherAccuracy;
  noContext: OtherAccuracy & { beyondChance: Decided };
};

export type GapProfile = {
  passScore: number;
  /** What a paper must disclose. There is no gap, pass rate or score over all pairs. */
  all: { understanding: UnderstandingCounts; generation: GenerationCounts };
  judge: CriterionStanding[];
  rows: GapRow[];
};

export type Study = {
  results: PairResult[];
  /** The validators' answers, with the references that people wrote as replies. */
  people?: PairResult[];
  noContext?: PairResult[];
  /** Each of the run's criteria, in order. */
  judge: CriterionStanding[];
  passScore: number;
};

export function gapProfile({ results, people = [], noContext = [], judge, passScore }: Study): GapProfile {
  const [peopleOn, controlOn] = [samePairIn(people), samePairIn(noContext)];
  const rows = inRows(results).map(([phenomenon, pairs]) => ({
    phenomenon,
    understanding: summariseUnderstanding(pairs),
    generation: summariseGeneration(pairs, passScore),
    criteria: judge.map(({ criterion }) => summariseCriterion(pairs, criterion)).filter(({ n }) => n > 0),
    paired: pairedGap(pairs, passScore),
    corrected: correctedGap(pairs, passScore),
    twoByTwo: twoByTwo(pairs, passScore),
    judge: standingOver(phenomenon, pairs, judge),
    people: peoplesGap(pairs, peopleOn, passScore),
    validators: otherAccuracy(pairs, peopleOn),
    noContext: otherAccuracy(pairs, controlOn),
  }));
  const ofModel = decideAmong(rows.map((row) => row.paired));
  const ofPeople = decideAmong(rows.map((row) => row.people.gap));
  const ofDifference = decideAmong(rows.map((row) => row.people.modelLessPeople));
  const ofControl = decideAmong(rows.map((row) => row.noContext.beyondChance));
  return {
    passScore,
    all: { understanding: countUnderstanding(results), generation: countGeneration(results) },
    judge,
    rows: rows.map((row) => ({
      ...row,
      paired: ofModel(row.paired),
      people: {
        ...row.people,
        gap: ofPeople(row.people.gap),
        modelLessPeople: ofDifference(row.people.modelLessPeople),
      },
      noContext: { ...row.noContext, beyondChance: ofControl(row.noContext.beyondChance) },
    })),
  };
}
