// The one place where strategies meet pairs.

import type { Guidance } from "@/lib/domain/draft";
import { samplingOf } from "@/lib/domain/experiments/decoding";
import type { ArmSettings } from "@/lib/domain/experiments/grid";
import type { PairContent } from "@/lib/domain/pair";
import { nearDuplicateFrom, resemblance } from "@/lib/domain/quality/near-duplicate";
import { criterionApplies, type RubricContent } from "@/lib/domain/rubric";
import type { ServerKind } from "@/lib/domain/servers";
import { seededRandom, shuffled } from "@/lib/stats/random";
import type { Decoding } from "../chat-model";
import { generationParts } from "../prompts/generation";
import { judgeRequest } from "../prompts/judge";
import { bestOf, type Question } from "./best-of";
import { fewShot } from "./few-shot";
import { monologue } from "./monologue";
import { plain } from "./plain";
import { recon } from "./recon";
import { reflection } from "./reflection";
import { forDraw, type Steps, type Turn } from "./steps";
import { systemPrompt } from "./system-prompt";
import { words } from "./words";

export type HashedPair = PairContent & { hash: string };
export type Criterion = { name: string; phenomena: string[]; rubric: RubricContent; guidance?: Guidance };

export type ArmPlan = ArmSettings & {
  maxTokens: number;
  seed: number;
  server: ServerKind;
  kind?: string;
  criteria: Criterion[];
  /** Pairs of the train split that have a reference, in the order of their hashes. */
  examples: HashedPair[];
};

/** More would slow every reply, and add nothing to a draw of twenty. */
export const examplePool = 2000;

const turnOf = (pair: PairContent, decoding: Decoding): Turn => ({ ...generationParts(pair), decoding });

/** Its language first, then its phenomena. The pair itself, a near copy, or any other in its situation, would give a reply away. */
export function examplesFor(pair: HashedPair, pool: HashedPair[], count: number, seed: number): HashedPair[] {
  const situation = ({ context, prompt_for_generation }: PairContent): string | null =>
    context || prompt_for_generation;
  const likeness = (other: PairContent): number =>
    2 * Number(other.language === pair.language) +
    Number(other.phenomenon.some((name) => pair.phenomenon.includes(name)));
  const chosen: HashedPair[] = [];
  const ranked = shuffled(pool, seededRandom(`${seed}:examples:${pair.hash}`)).sort(
    (a, b) => likeness(b) - likeness(a),
  );
  for (const other of ranked) {
    if (chosen.length === count) break;
    if (situation(other) !== situation(pair) && resemblance(pair, other) < nearDuplicateFrom)
      chosen.unshift(other);
  }
  return chosen;
}

export function questionsOn(pair: PairContent, criteria: Criterion[]): Question[] {
  return criteria
    .filter(({ phenomena }) => criterionApplies(phenomena, pair.phenomenon))
    .map(({ name: criterion, rubric, guidance }) => ({
      criterion,
      about: (reply) => judgeRequest({ pair, reply, criterion, rubric, guidance }),
    }));
}

export function stepsFor(plan: ArmPlan, pair: HashedPair, sample: number): Steps {
  const { strategy, maxTokens, seed } = plan;
  const decoding = { maxTokens, ...samplingOf(plan.decoding), seed };
  const turn = forDraw(turnOf(pair, decoding), "sample", sample);
  switch (strategy.name) {
    case "plain":
      return plain(turn);
    case "system-prompt":
      return systemPrompt(turn, strategy);
    case "few-shot":
      return fewShot(
        turn,
        examplesFor(pair, plan.examples, strategy.examples, seed).map((example) => ({
          turn: turnOf(example, decoding),
          reply: example.reference[0] ?? "",
        })),
      );
    case "monologue":
      return monologue(turn, strategy);
    case "reflection":
      return reflection(turn, strategy);
    case "recon":
      return recon(turn, strategy);
    case "words":
      return words(turn, strategy, plan);
    case "best-of":
      return bestOf(turn, strategy, questionsOn(pair, plan.criteria));
  }
}
