// Counts how often each agreement figure's 95% interval holds the truth, with a biased judge and clustered outputs.
import { textTable } from "@/lib/cli/text-table";
import { type Rating, defaultScale as scale } from "@/lib/domain/rating";
import { calibration } from "@/lib/stats/calibration";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { seededRandom } from "@/lib/stats/random";
import { type Study, simulatedRatings } from "./simulated-ratings";

const studies = 1000;
const names = [
  "spearman",
  "kendall",
  "pearson",
  "kappa",
  "kappaLinear",
  "kappaQuadratic",
  "exact",
  "withinOne",
  "lean",
  "humanAlpha",
  "fleissKappa",
  "ceilingHuman",
  "ceilingJudge",
  "lengthBias",
  "familyBias",
] as const;

const usual = { criteria: 1, judges: 1, people: 2, bias: 0.3 };
const designs: [string, Study][] = [
  ["250 items × 2", { ...usual, items: 250, outputsAnItem: 2 }],
  ["125 × 4", { ...usual, items: 125, outputsAnItem: 4 }],
  ["250 × 2, weighted", { ...usual, items: 250, outputsAnItem: 2, rarer: 0.5 }],
  ["30 × 2", { ...usual, items: 30, outputsAnItem: 2 }],
];

function figuresOf(
  ratings: Rating[],
  seed: number,
  resamples?: number,
): Record<(typeof names)[number], Estimate> {
  const [row] = calibration(ratings, { scale, bar: 0.7, seed, resamples }).criteria;
  if (!row?.checks) throw new Error("The study has no judge");
  return { ...row, ...row.checks };
}

// Weights and the number of outputs an item change how sure a figure is, and not what it estimates.
const truth = figuresOf(
  simulatedRatings({ ...usual, items: 300_000, outputsAnItem: 2 }, seededRandom("truth")),
  0,
  0,
);

/** A study that gives no interval counts as a miss. */
function coverage(
  name: string,
  study: Study,
  asGiven: (rating: Rating) => Rating = (rating) => rating,
): string[] {
  console.error(`Simulating ${name}…`);
  const random = seededRandom(name);
  const results = Array.from({ length: studies }, (_, seed) =>
    figuresOf(simulatedRatings(study, random).map(asGiven), seed),
  );
  const shares = names.map((figure) => {
    const target = truth[figure].value ?? Number.NaN;
    const held = results
      .map((result) => result[figure])
      .filter((e) => hasInterval(e) && e.low <= target && target <= e.high);
    return `${((100 * held.length) / studies).toFixed(1)}%`;
  });
  return [name, ...shares];
}

const columns = [
  ["figure", ...names],
  ["truth", ...names.map((name) => truth[name].value?.toFixed(3) ?? "")],
  ...designs.map(([name, study]) => coverage(name, study)),
  coverage("125 × 4, items ignored", { ...usual, items: 125, outputsAnItem: 4 }, (rating) => ({
    ...rating,
    itemId: null,
  })),
];
console.log(textTable([0, ...names].map((_, row) => columns.map((column) => column[row] ?? ""))));
