import { z } from "zod";
import { message } from "@/lib/messages/message";
import type { FieldProblem } from "../field-problems";
import { runSettings } from "../run-settings";
import { honours, type ServerKind } from "../servers";
import { nameText } from "../text";
import { decodingChoice, decodingLabel } from "./decoding";
import { strategy, strategyLabel } from "./strategy";

export const mostArms = 64;
export const coverages = ["test", "validation", "train", "all"] as const;

const samples = z.int().min(1).max(20).default(1);
export const budget = z.number().min(0).max(1e9).nullable().default(null);

/** All of an experiment but its pairs and its models, which a form and a file name in different ways. */
export const grid = z.object({
  strategies: z
    .array(strategy)
    .min(1)
    .max(mostArms)
    .prefault([{ name: "plain" }]),
  decodings: z
    .array(decodingChoice)
    .min(1)
    .max(mostArms)
    .prefault([{ method: "default" }]),
  samples,
  maxTokens: runSettings.shape.maxTokens,
  seed: runSettings.shape.seed,
  answersBy: runSettings.shape.answersBy,
  split: z.enum(coverages).default("test"),
  /** Empty for all that are in use. */
  criteria: z.array(nameText).max(100).default([]),
  budget,
});

export type Grid = z.output<typeof grid>;

/** What a run keeps of its place in the grid. */
export const armSettings = z.object({ strategy, decoding: decodingChoice, samples });
export type ArmSettings = z.output<typeof armSettings>;

/** `baseline` is the place of another arm in the same list, and null in the first. */
export type Arm<Model> = ArmSettings & { model: Model; variant: string; baseline: number | null };

/** How a run is named wherever systems are told apart. */
export function systemName(endpoint: string, variant: string | null): string {
  return variant === null ? endpoint : `${endpoint} · ${variant}`;
}

/**
 * An arm differs from its baseline in one thing: its strategy goes back to the first; failing that its
 * decoding; failing that its model.
 */
export function armsOf<Model>(models: Model[], { strategies, decodings, samples }: Grid): Arm<Model>[] {
  const place = (model: number, decoding: number): number =>
    (model * decodings.length + decoding) * strategies.length;
  function baselineOf(model: number, decoding: number, chosen: number): number | null {
    if (chosen > 0) return place(model, decoding);
    if (decoding > 0) return place(model, 0);
    return model > 0 ? 0 : null;
  }
  return models.flatMap((model, m) =>
    decodings.flatMap((decoding, d) =>
      strategies.map((chosen, s) => ({
        model,
        strategy: chosen,
        decoding,
        samples,
        variant: [strategyLabel(chosen), decodingLabel(decoding)].filter(Boolean).join(" · "),
        baseline: baselineOf(m, d, s),
      })),
    ),
  );
}

type Priced = { name: string; inputPrice: number | null; outputPrice: number | null };

export type GridFacts = {
  models: (Priced & { server: ServerKind })[];
  /** The judge and the chooser, where they will be called. */
  helpers: Priced[];
  pairs: number;
  /** Pairs of the train split that have a reference. */
  examples: number;
  criteria: string[];
};

/** Why the grid cannot be run as it stands. Nothing is ever left out of it to make it fit. */
export function gridProblems(asked: Grid, facts: GridFacts): FieldProblem[] {
  const { strategies, decodings } = asked;
  const problems: FieldProblem[] = [];
  const report = (field: string, ...text: Parameters<typeof message>): number =>
    problems.push({ field, message: message(...text) });

  const count = facts.models.length * strategies.length * decodings.length;
  if (count > mostArms) report("strategies", "experiments.errors.tooManyArms", { count, limit: mostArms });
  for (const [field, list] of Object.entries({ strategies, decodings })) {
    if (new Set(list.map((entry) => JSON.stringify(entry))).size < list.length)
      report(field, "experiments.errors.repeated");
  }
  if (decodings.some(({ method }) => method === "beam")) {
    for (const { name } of facts.models.filter((model) => !honours(model, "beams")))
      report("decodings", "experiments.errors.noBeams", { name });
  }
  if (strategies.some((chosen) => chosen.name === "few-shot" && chosen.examples > facts.examples))
    report("strategies", "experiments.errors.fewExamples", { count: facts.examples });
  if (facts.pairs === 0) report("split", "experiments.errors.noPairs");
  if (asked.criteria.some((name) => !facts.criteria.includes(name)))
    report("criteria", "forms.notOneOf", { choices: facts.criteria.join(", ") });
  const unpriced = [...facts.models, ...facts.helpers].find(
    ({ inputPrice, outputPrice }) => inputPrice === null || outputPrice === null,
  );
  if (asked.budget !== null && unpriced)
    report("budget", "experiments.errors.noPrice", { name: unpriced.name });
  return problems;
}
