import { type Rating, defaultScale as scale } from "@/lib/domain/rating";
import { flatCell } from "@/lib/formats/write/flat-cell";
import { csvLines } from "@/lib/formats/write-csv";
import { ratingsTable } from "@/lib/formats/write-ratings";

export type Study = {
  items: number;
  outputsAnItem: number;
  criteria: number;
  judges: number;
  people: number;
  /** The judge adds this much, and as much again for its own family, and more the longer a reply is. */
  bias?: number;
  /** The share of items that were drawn with a quarter of the others' chance. */
  rarer?: number;
  continuous?: boolean;
};

const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, n) => prefix + n);

/** Outputs of one item are alike in quality and in what the judge gets wrong, and every rater adds noise of their own. */
export function simulatedRatings(study: Study, random: () => number): Rating[] {
  const { items, outputsAnItem, criteria, judges, people, bias = 0, rarer = 0, continuous } = study;
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const raters = [...numbered("human", people), ...numbered("judge", judges)];
  return numbered("criterion", criteria).flatMap((criterion) =>
    numbered("item", items).flatMap((itemId) => {
      const [ofItem, misread] = [3 + 0.7 * normal(), 0.4 * normal()];
      const inclusionProbability = rarer > 0 ? (random() < rarer ? 0.1 : 0.4) : undefined;
      return numbered(`${itemId}-`, outputsAnItem).flatMap((outputId, place) => {
        const quality = ofItem + 0.7 * normal();
        const [replyLength, own] = [Math.floor(10 * random()), place % 2];
        const facts = bias ? { replyLength, systemFamily: `family${own}`, raterFamily: "family1" } : {};
        return raters.map((rater): Rating => {
          const raterKind = rater.startsWith("judge") ? "judge" : "human";
          const slant = raterKind === "judge" ? misread + bias * (1 + own + (replyLength - 4.5) / 5) : 0;
          const exact = Math.max(scale.min, Math.min(scale.max, quality + slant + 0.6 * normal()));
          const score = continuous ? exact : Math.round(exact);
          return {
            outputId,
            itemId,
            system: null,
            criterion,
            rater,
            raterKind,
            score,
            rubricVersion: null,
            inclusionProbability,
            ...facts,
          };
        });
      });
    }),
  );
}

export function ratingsCsv(ratings: Rating[], simulated: boolean): string {
  const { columns, rowOf } = ratingsTable(ratings, simulated);
  return csvLines([columns.map(({ name }) => name), ...ratings.map((rating) => rowOf(rating).map(flatCell))]);
}
