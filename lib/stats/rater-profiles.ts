import type { ItemObservation } from "./bootstrap";
import { lean } from "./closeness";
import { type Estimate, undefinedBecause } from "./estimate";
import { type HumanCeiling, humanCeiling } from "./human-ceiling";
import { groupContrast, overOutputs } from "./over-outputs";
import type { Panel } from "./panels";
import type { Resampling } from "./percentile-interval";
import { othersScore, type ScoredOutput, tidy } from "./scored-outputs";

export type RaterProfile = HumanCeiling & {
  rater: string;
  /** Outputs that the person scored, and of those the ones that someone else scored too. */
  scored: number;
  shared: number;
  /** The others' score less the person's own, on average. Above 0 is harsher than the rest. */
  severity: Estimate;
  /** Severity in the later half of the person's work, less that in the earlier half. */
  drift: Estimate;
};

/** x is the others' score and y the person's own. */
type Beside = ItemObservation & { order: number | undefined };

function besideOthers({ item, weight, people, humans, ratings }: ScoredOutput, rater: string): Beside {
  const index = people.indexOf(rater);
  const order = ratings.find((rating) => rating.rater === rater)?.scoringOrder;
  return { item, weight, x: othersScore(humans, index), y: humans[index] ?? 0, order };
}

function driftOf(list: Beside[], options: Resampling): Estimate {
  if (list.length === 0) return undefinedBecause("noSecondHuman");
  const orders = Float64Array.from(list.flatMap(({ order }) => order ?? [])).sort();
  const middle = orders[Math.floor(orders.length / 2)];
  if (middle === undefined || orders.length < list.length) return undefinedBecause("noOrder");
  const halves = list.map(({ item, weight, x, y, order = 0 }) => ({
    item,
    weight,
    x: Number(order >= middle),
    y: tidy(x - y),
  }));
  return groupContrast(halves, options);
}

/** Each person against the others who scored the same outputs. */
export function raterProfiles(panel: Panel, judge: string | null, options: Resampling): RaterProfile[] {
  const work = new Map(panel.people.map((rater): [string, ScoredOutput[]] => [rater, []]));
  for (const output of panel.outputs) for (const rater of output.people) work.get(rater)?.push(output);
  return [...work].map(([rater, outputs]) => {
    const list = outputs
      .filter(({ humans }) => humans.length >= 2)
      .map((output) => besideOthers(output, rater));
    const basis = {
      outputs: list.length,
      whenNone: "noSecondHuman",
      whenUndefined: () => "noData" as const,
    } as const;
    return {
      rater,
      scored: outputs.length,
      shared: list.length,
      ...overOutputs([list], { severity: lean }, basis, options),
      drift: driftOf(list, options),
      ...humanCeiling(outputs, { judge, person: rater }, options),
    };
  });
}
