import { benjaminiYekutieli } from "./benjamini-yekutieli";
import { studentCdf } from "./distributions";
import type { Reason } from "./estimate";
import { ascending, compareText } from "./order";
import { compared } from "./panels";
import { othersScore, type ScoredOutput } from "./scored-outputs";

/** The allowance that the test's authors give a judge against experts, for being cheaper. */
export const defaultEpsilon = 0.2;
export const leastOutputsAPerson = 30;
const falseDiscoveryRate = 0.05;
/** Distances that are equal on paper can differ by this much as floats. */
const tie = 1e-10;

/** The judge against one left-out person. `advantage` is the share of outputs where it was at least as close. */
export type Contest = {
  rater: string;
  n: number;
  advantage: number;
  p: number;
  adjustedP: number;
  won: boolean;
};

export type AltTest = {
  epsilon: number;
  /** Outputs that the judge and two or more people scored. */
  n: number;
  people: Contest[] /** People with too few outputs. */;
  leftOut: number;
} & (
  | { winningRate: number; advantageProbability: number; passed: boolean }
  | { winningRate: null; reason: Reason }
);

type Tally = { n: number; judgeCloser: number; personCloser: number };

/**
 * The alternative annotator test (Calderon, Reichart and Dror, 2025): could the judge replace a person?
 * Each person is left out in turn, and the two are compared by how close they come to the rest.
 */
export function altTest(outputs: ScoredOutput[], judge: string, epsilon = defaultEpsilon): AltTest {
  const tallies = new Map<string, Tally>();
  const shared = compared(outputs, judge).filter(({ output }) => output.humans.length >= 2);
  for (const { output, judge: score } of shared) {
    for (const [index, rater] of output.people.entries()) {
      // Whichever score is nearer the others' mean also has the lower root mean squared error against them.
      const others = othersScore(output.humans, index);
      const margin = Math.abs((output.humans[index] ?? 0) - others) - Math.abs(score - others);
      const tally = tallies.get(rater) ?? { n: 0, judgeCloser: 0, personCloser: 0 };
      tallies.set(rater, tally);
      tally.n++;
      if (margin > tie) tally.judgeCloser++;
      if (margin < -tie) tally.personCloser++;
    }
  }

  const tested = [...tallies]
    .filter(([, { n }]) => n >= leastOutputsAPerson)
    .sort(([a], [b]) => compareText(a, b));
  const pValues = tested.map(([, tally]) => pValue(tally, epsilon));
  const adjusted = benjaminiYekutieli(pValues);
  const people = tested.map(([rater, { n, personCloser }], index) => {
    const [p = 1, adjustedP = 1] = [pValues[index], adjusted[index]];
    return { rater, n, advantage: 1 - personCloser / n, p, adjustedP, won: adjustedP <= falseDiscoveryRate };
  });
  const common = { epsilon, n: shared.length, people, leftOut: tallies.size - people.length };
  if (people.length === 0) return { ...common, winningRate: null, reason: "tooFewShared" };
  const winningRate = people.filter(({ won }) => won).length / people.length;
  const advantages = people.map(({ advantage }) => advantage).sort(ascending);
  const advantageProbability = advantages.reduce((a, b) => a + b) / people.length;
  return { ...common, winningRate, advantageProbability, passed: winningRate >= 0.5 };
}

/** A one-sided t-test that the person's lead, of 1, 0 or −1 on each output, averages less than epsilon. */
function pValue({ n, judgeCloser, personCloser }: Tally, epsilon: number): number {
  const lead = (personCloser - judgeCloser) / n;
  const variance = (personCloser + judgeCloser - n * lead ** 2) / (n - 1);
  if (variance <= 0) return lead < epsilon ? 0 : 1;
  return studentCdf((lead - epsilon) / Math.sqrt(variance / n), n - 1);
}
