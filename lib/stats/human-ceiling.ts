import type { ItemObservation } from "./bootstrap";
import { type CrossTable, isConstant } from "./cross-table";
import { type Estimate, type Reason, undefinedBecause } from "./estimate";
import { overOutputs } from "./over-outputs";
import type { Resampling } from "./percentile-interval";
import { othersScore, type ScoredOutput } from "./scored-outputs";
import { spearman } from "./spearman";

export type HumanCeiling = {
  /** Spearman's correlation of one person's score with the mean of the others'. */
  ceilingHuman: Estimate;
  /** The same with the judge's score in that person's place. */
  ceilingJudge: Estimate;
  /** Outputs with two people's scores, and the judge's where there is one. */
  ceilingN: number;
};

function whenUndefined(people: CrossTable): Reason {
  return isConstant(people.x) || isConstant(people.y) ? "constantHumans" : "constantJudge";
}

/** Leaves out each person in turn and pools the results, or else leaves out `person` alone. */
export function humanCeiling(
  outputs: ScoredOutput[],
  { judge, person }: { judge: string | null; person?: string },
  options: Resampling,
): HumanCeiling {
  const ofPeople: ItemObservation[] = [];
  const ofJudge: ItemObservation[] = [];
  let ceilingN = 0;
  for (const { item, weight, people, humans, judges } of outputs) {
    const score = judge === null ? 0 : (judges.get(judge) ?? null);
    if (score === null || humans.length < 2 || (person !== undefined && !people.includes(person))) continue;
    ceilingN++;
    for (const [index, own] of humans.entries()) {
      if (person !== undefined && people[index] !== person) continue;
      const y = othersScore(humans, index);
      ofPeople.push({ item, x: own, y, weight });
      ofJudge.push({ item, x: score, y, weight });
    }
  }
  const statistics = {
    ceilingHuman: spearman,
    ceilingJudge: (_: CrossTable, table: CrossTable) => spearman(table),
  };
  const whenNone = outputs.some(({ humans }) => humans.length >= 2) ? "noOverlap" : "noSecondHuman";
  const figures = overOutputs(
    [ofPeople, ofJudge],
    statistics,
    { outputs: ceilingN, whenNone, whenUndefined },
    options,
  );
  return { ...figures, ...(judge === null && { ceilingJudge: undefinedBecause("noJudge") }), ceilingN };
}
