// Counts how often the gap's intervals hold the truth, how often a gap is reported where there is none,
// and how many anchors PPI++ saves.
import { textTable } from "@/lib/cli/text-table";
import { type CorrectedGap, correctedGap } from "@/lib/domain/gap/corrected-gap";
import { gapProfile } from "@/lib/domain/gap/gap-profile";
import { summariseUnderstanding } from "@/lib/domain/gap/halves";
import { accuracyOf, less, measured, type PairResult, passRateOf } from "@/lib/domain/gap/pair-result";
import { pairedGap } from "@/lib/domain/gap/paired-gap";
import { summariseCriterion } from "@/lib/domain/gap/plain-gap";
import { decideAmong, inRows } from "@/lib/domain/gap/rows";
import { crossTable } from "@/lib/stats/cross-table";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { spearman } from "@/lib/stats/spearman";
import { tTest } from "@/lib/stats/t-test";
import { average, type Tested } from "@/lib/stats/tested";
import { criterion, drawPairs, passScore, type World, withAnchors } from "./gap-study";

const studies = 2000;
const usual: World = { knows: 0.8, saysWell: 0.55, link: 0.5, lean: 0.4, noise: 0.7, samples: 1, options: 4 };

const repeat = <T>(study: () => T): T[] => Array.from({ length: studies }, study);
const percent = (holds: boolean[]): string => `${(100 * average(holds.map(Number))).toFixed(1)}%`;
const print = (title: string, rows: string[][]): void => console.log(`${title}\n${textTable(rows)}\n`);
const population = (world: World): PairResult[] => drawPairs(world, 200_000);

function coverage(estimates: Estimate[], truth: number | null): string {
  const intervals = estimates.filter(hasInterval);
  const held = percent(intervals.map(({ low, high }) => truth !== null && low <= truth && truth <= high));
  return intervals.length < 0.99 * studies ? `${held} of ${intervals.length}` : held;
}

const plainGap = (pairs: PairResult[]): Estimate => summariseCriterion(pairs, criterion).plainGap.estimate;
const macroF1 = (pairs: PairResult[]): Estimate => summariseUnderstanding(pairs).macroF1;

function judgedCoverage(name: string, world: World): string[][] {
  const all = population(world);
  const [paired, plain, f1] = [
    pairedGap(all, passScore).estimate.value,
    plainGap(all).value,
    macroF1(all).value,
  ];
  return [10, 25, 50, 200].map((size) => {
    const drawn = repeat(() => drawPairs(world, size));
    const gaps = drawn.map((pairs) => pairedGap(pairs, passScore));
    return [
      name,
      String(size),
      coverage(
        gaps.map(({ estimate }) => estimate),
        paired,
      ),
      coverage(
        gaps.map((gap) => gap.tTest.estimate),
        paired,
      ),
      coverage(drawn.map(plainGap), plain),
      coverage(drawn.map(macroF1), f1),
    ];
  });
}

print(`Intervals that hold the gap as the judge scores it, in ${studies} studies each`, [
  ["outputs", "pairs", "paired", "paired, by t", "plain", "macro-F1"],
  ...judgedCoverage("one reply a pair", usual),
  ...judgedCoverage("three replies a pair", { ...usual, samples: 3 }),
  ...judgedCoverage("near the ceiling", { ...usual, knows: 0.95, saysWell: 0.85 }),
]);

const asymptotic = (gap: CorrectedGap): Estimate =>
  gap.method === "ppi" ? { value: gap.estimate.value ?? 0, ...gap.asymptotic } : gap.estimate;

function correctedCoverage(name: string, sizes: string, truth: number, study: () => PairResult[]): string[] {
  const drawn = repeat(() => {
    const pairs = study();
    return { corrected: correctedGap(pairs, passScore), judged: pairedGap(pairs, passScore).estimate };
  });
  return [
    name,
    sizes,
    coverage(
      drawn.map(({ corrected }) => corrected.estimate),
      truth,
    ),
    coverage(
      drawn.map(({ corrected }) => asymptotic(corrected)),
      truth,
    ),
    coverage(
      drawn.map(({ judged }) => judged),
      truth,
    ),
  ];
}

const judges: [string, Partial<World>][] = [
  ["close", { lean: 0.15, noise: 0.25 }],
  ["lenient", {}],
  ["harsh and noisy", { lean: -0.6, noise: 2 }],
  ["lenient, three replies a pair", { samples: 3 }],
];
const trueGap = ({ knows, saysWell }: World): number => knows - saysWell;
const harder = { ...usual, saysWell: 0.25 };
print("Intervals that hold the gap as people would score it", [
  ["judge", "anchors of pairs", "corrected", "asymptotic", "uncorrected"],
  ...judges.flatMap(([name, changes]) =>
    [
      [10, 25],
      [10, 200],
      [25, 50],
      [25, 500],
      [100, 500],
    ].map(([anchors = 0, size = 0]) =>
      correctedCoverage(name, `${anchors} of ${size}`, trueGap(usual), () =>
        withAnchors(drawPairs({ ...usual, ...changes }, size), anchors),
      ),
    ),
  ),
  correctedCoverage(
    "lenient, an uneven draw",
    "10 + 30 of 100",
    (trueGap(usual) + trueGap(harder)) / 2,
    () => [...withAnchors(drawPairs(usual, 50), 10), ...withAnchors(drawPairs(harder, 50), 30)],
  ),
]);

function anyReported(tests: Tested[]): boolean {
  return tests.map(decideAmong(tests)).some(({ verdict }) => verdict === "above" || verdict === "below");
}

function falseGaps(name: string, changes: Partial<World>): string[][] {
  const world = { ...usual, knows: 0.7, saysWell: 0.7, lean: 0, noise: 0, ...changes };
  return [10, 25, 100].map((size) => {
    const drawn = repeat(() => {
      const results = Array.from({ length: 11 }, (_, row) => drawPairs(world, size, `row ${row}`)).flat();
      const paired = gapProfile({ results, judge: [], passScore }).rows.map((row) => row.paired);
      const naive = inRows(results).map(([, pairs]) =>
        tTest(measured(pairs, (pair) => less(accuracyOf(pair), passRateOf(pair, passScore)))),
      );
      return [
        paired.some(({ verdict }) => verdict === "above" || verdict === "below"),
        anyReported(paired.map((gap) => gap.tTest)),
        anyReported(naive),
      ];
    });
    return [
      name,
      String(size),
      ...[0, 1, 2].map((rule) => percent(drawn.map((each) => each[rule] ?? false))),
    ];
  });
}

print("Studies of a system with no gap that report one in any of 11 rows, all with Holm's correction", [
  ["system", "pairs a row", "reported", "by a t-test", "accuracy less pass rate"],
  ...falseGaps("knows 70%, halves unrelated", { link: 0 }),
  ...falseGaps("knows 70%, says just what it knows", { link: 1 }),
  ...falseGaps("knows 30%, halves related", { knows: 0.3, saysWell: 0.3 }),
  ...falseGaps("knows 70%, two options", { options: 2 }),
  ...falseGaps("knows 70%, three replies a pair", { samples: 3 }),
]);

print("Studies in which a true gap of 30 points is reported, in one row of 11", [
  ["pairs a row", "reported"],
  ...[25, 50, 100].map((size) => {
    const world = { ...usual, saysWell: 0.5, lean: 0, noise: 0 };
    const found = repeat(() => {
      const rows = Array.from({ length: 11 }, (_, row) =>
        pairedGap(drawPairs(row === 0 ? world : { ...world, saysWell: world.knows }, size), passScore),
      );
      return rows.map(decideAmong(rows))[0]?.verdict === "above";
    });
    return [String(size), percent(found)];
  }),
]);

/** The variance of a mean falls as 1/n, so the ratio of the squared errors is the ratio of the anchors needed. */
function saving(noise: number, anchors: number, size: number): string[] {
  const world = { ...usual, lean: noise / 2, noise };
  const scores = population(world).flatMap(({ replies }) => replies);
  const rho = spearman(
    crossTable(
      scores.map((reply) => ({ x: reply.scores[0] ?? 0, y: reply.anchor?.scores[0] ?? 0, weight: 1 })),
    ),
  );
  const errors = repeat(() => {
    const pairs = withAnchors(drawPairs(world, size), anchors);
    const anchorsAlone = pairs.filter(({ replies }) => replies[0]?.anchor);
    return [pairs, anchorsAlone].map(
      (used) => ((correctedGap(used, passScore).estimate.value ?? 0) - trueGap(world)) ** 2,
    );
  });
  const ratio = average(errors.map(([, alone = 0]) => alone)) / average(errors.map(([ppi = 0]) => ppi));
  return [
    rho?.toFixed(2) ?? "",
    `${anchors} of ${size}`,
    (anchors * ratio).toFixed(0),
    `${(100 * (1 - 1 / ratio)).toFixed(0)}%`,
  ];
}

print("Anchors that people's scores alone would need for the same error", [
  ["judge's Spearman", "anchors of pairs", "needed without PPI++", "saved"],
  ...[0.3, 0.9, 2.5].flatMap((noise) => [
    saving(noise, 25, 50),
    saving(noise, 25, 500),
    saving(noise, 100, 500),
  ]),
]);
