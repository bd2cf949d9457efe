import { ruleFeature, screeningFeature } from "./features";
import type { MiningRule } from "./rule";

/** Log-odds by feature. A feature that is not listed weighs nothing. */
export type Weights = Map<string, number>;
export type Example = { features: string[]; accepted: boolean };

/** The feature that every candidate has. */
export const always = "always";

/** A short turn makes a better item, and a reply that seems to change the subject leaves more to infer. */
const beliefs: [string, number][] = [
  [always, -2],
  ["length:tiny", -0.5],
  ["length:short", 0.5],
  ["length:long", -1],
  ["previous:none", -0.3],
  ["previous:short", 0.2],
  ["previous:long", -0.3],
  ["topic:new", 0.3],
  ["speakers:known", 0.2],
  [screeningFeature(true), 1.5],
  [screeningFeature(false), -1.5],
];

export function startingWeights(rules: MiningRule[]): Weights {
  return new Map([...beliefs, ...rules.map(({ id, weight }): [string, number] => [ruleFeature(id), weight])]);
}

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

function logOddsOf(weights: Weights, features: string[]): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), weights.get(always) ?? 0);
}

/** From 0 to 1. It orders candidates, and is not a calibrated probability. */
export function scoreOf(weights: Weights, features: string[]): number {
  return logistic(logOddsOf(weights, features));
}

const sweeps = 30;

/**
 * Logistic regression with a unit normal prior round the starting weights, by coordinate descent. It
 * is fitted afresh from the decisions that stand, so one that is taken back leaves no trace.
 */
export function learn(start: Weights, examples: Example[]): Weights {
  const weights = new Map(start);
  const holders = new Map<string, { logOdds: number; label: number }[]>();
  for (const { features, accepted } of examples) {
    const example = { logOdds: logOddsOf(start, features), label: Number(accepted) };
    for (const feature of [always, ...features]) {
      if (!holders.get(feature)?.push(example)) holders.set(feature, [example]);
    }
  }
  const columns = [...holders].sort(([a], [b]) => (a < b ? -1 : 1));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (const [feature, rows] of columns) {
      const weight = weights.get(feature) ?? 0;
      let slope = (start.get(feature) ?? 0) - weight;
      for (const { logOdds, label } of rows) slope += label - logistic(logOdds);
      // The curvature is at most a quarter an example, so this step never overshoots.
      const step = slope / (1 + rows.length / 4);
      weights.set(feature, weight + step);
      for (const row of rows) row.logOdds += step;
    }
  }
  return weights;
}
