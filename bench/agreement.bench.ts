// Times reading and agreement on seeded ratings, and counts how often Spearman's interval holds the truth.
import { textTable } from "@/lib/cli/text-table";
import { type Rating, defaultScale as scale } from "@/lib/domain/rating";
import { readRatings } from "@/lib/formats/read-ratings";
import { writeRatings } from "@/lib/formats/write-ratings";
import { agreement } from "@/lib/stats/agreement";
import { hasInterval } from "@/lib/stats/estimate";
import { seededRandom } from "@/lib/stats/random";

type Study = { items: number; outputsAnItem: number; criteria: number; judges: number; continuous?: boolean };

const random = seededRandom("agreement");
const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, n) => prefix + n);

/** Outputs of one item are alike in quality, and every rater adds noise of their own. */
function simulate({ items, outputsAnItem, criteria, judges, continuous }: Study): Rating[] {
  const raters = [...numbered("human", 3), ...numbered("judge", judges)];
  return numbered("criterion", criteria).flatMap((criterion) =>
    numbered("item", items).flatMap((itemId) => {
      const ofItem = 3 + 0.7 * normal();
      return numbered(`${itemId}-`, outputsAnItem).flatMap((outputId) => {
        const quality = ofItem + 0.7 * normal();
        return raters.map((rater): Rating => {
          const exact = Math.max(scale.min, Math.min(scale.max, quality + 0.7 * normal()));
          const raterKind = rater.startsWith("judge") ? "judge" : "human";
          const score = continuous ? exact : Math.round(exact);
          return { outputId, itemId, system: null, criterion, rater, raterKind, score, rubricVersion: null };
        });
      });
    }),
  );
}

function medianSeconds(work: () => unknown): string {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return (times.sort((a, b) => a - b)[1] ?? 0).toFixed(2);
}

function timing(name: string, study: Study): string[] {
  const ratings = simulate(study);
  const csv = Buffer.from(writeRatings(ratings, false));
  return [
    name,
    String(ratings.length),
    medianSeconds(() => readRatings(csv, "ratings.csv", scale)),
    medianSeconds(() => agreement(ratings, { scale, resamples: 0 })),
    medianSeconds(() => agreement(ratings, { scale })),
  ];
}

const wide = { items: 100, outputsAnItem: 16, criteria: 4, judges: 6 };
console.log(
  textTable([
    ["study", "ratings", "read CSV (s)", "values (s)", "with 2,000 resamples (s)"],
    timing("4 criteria, 6 judges", wide),
    timing("1 criterion, 1 judge, continuous", { ...wide, criteria: 1, judges: 1, continuous: true }),
  ]),
);

const narrow = { outputsAnItem: 2, criteria: 1, judges: 1 };
const truth =
  agreement(simulate({ ...narrow, items: 100_000 }), { scale, resamples: 0 })[0]?.spearman.value ?? 0;
const coverage = [10, 30, 100].map((items) => {
  const intervals = Array.from({ length: 1000 }, (_, seed) =>
    agreement(simulate({ ...narrow, items }), { scale, seed }),
  )
    .flat()
    .map(({ spearman }) => spearman)
    .filter(hasInterval);
  const held = intervals.filter(({ low, high }) => low <= truth && truth <= high).length;
  return [String(items), String(intervals.length), `${((100 * held) / intervals.length).toFixed(1)}%`];
});
console.log(`\n${textTable([["items", "studies", `intervals that hold ${truth.toFixed(2)}`], ...coverage])}`);
