import { z } from "zod";
import { groupBy } from "@/lib/stats/group-by";
import { flag } from "./upload";

export const trainingFormats = ["supervised", "preference"] as const;
export const trainingSources = ["references", "anchors", "candidates"] as const;
export type TrainingSource = (typeof trainingSources)[number];

const included = flag.unwrap().default(true);

/** The test split is not among the choices. */
export const trainingChoice = z.object({
  split: z.enum(["train", "validation"]).default("train"),
  references: included,
  anchors: included,
  candidates: included,
});

/** `by` says whose word it is that the reply fits or not: people's scores, a trusted judge's, or only its writer's. */
export type Graded = {
  text: string;
  fits: boolean;
  by: "people" | "judge" | "writer";
  source: TrainingSource;
};

const ranks = ["people", "judge", "writer"] as const;

/** One grade a text: people overrule the judge, and the judge the writer. Where equals disagree, it has none. */
export function settle(graded: Graded[]): Graded[] {
  return [...groupBy(graded, ({ text }) => text).values()].flatMap((same) => {
    const best = ranks.find((rank) => same.some(({ by }) => by === rank));
    const deciding = same.filter(({ by }) => by === best);
    return new Set(deciding.map(({ fits }) => fits)).size === 1 ? deciding.slice(0, 1) : [];
  });
}

/** Each unfitting reply once, with the fitting ones in turn. Every combination would let a few pairs swamp the rest. */
export function preferences(settled: Graded[]): { chosen: Graded; rejected: Graded }[] {
  const fitting = settled.filter(({ fits }) => fits);
  return settled
    .filter(({ fits }) => !fits)
    .flatMap((rejected, index) => {
      const chosen = fitting[index % fitting.length];
      return chosen ? [{ chosen, rejected }] : [];
    });
}
