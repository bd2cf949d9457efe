import { costOf, type Prices } from "@/lib/domain/cost";
import { hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import type { ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { guessInput } from "@/lib/models/count-tokens";
import { understandingRequest } from "@/lib/models/prompts/understanding";
import { type ArmPlan, type HashedPair, questionsOn, stepsFor } from "@/lib/models/strategies/for-pair";
import type { RunKind } from "@/lib/server/generated/client";

/** `cost` is null where a price is not known. */
export type Usage = { calls: number; inputTokens: number; outputTokens: number; cost: number | null };
export type CostEstimate = { pairs: number; total: Usage; arms: (Usage & { system: string })[] };

/** A control has only the questions, and a run of references only the verdicts. */
export type PricedArm = { system: string; plan: ArmPlan; model: Prices | null; kind?: RunKind };
export type Helpers = { judge: Prices | null; chooser: Prices | null };

/** The estimate walks this many pairs, and scales up. */
export const pairsWalked = 40;

const [answerTokens, verdictTokens] = [5, 100];

export function totalUsage(parts: Usage[], scale = 1): Usage {
  const of = (name: keyof Usage): number =>
    scale * parts.reduce((total, part) => total + (part[name] ?? 0), 0);
  return {
    calls: Math.round(of("calls")),
    inputTokens: Math.round(of("inputTokens")),
    outputTokens: Math.round(of("outputTokens")),
    cost: parts.some(({ cost }) => cost === null) ? null : of("cost"),
  };
}

export function usageOf(prices: Prices | null, request: ChatRequest, outputTokens: number): Usage {
  const inputTokens = guessInput(request);
  return { calls: 1, inputTokens, outputTokens, cost: prices && costOf(prices, inputTokens, outputTokens) };
}

/** As long as its limit allows, unlike any other, and breaking any ban, so that every try is counted. */
function standIn({ strategy }: ArmPlan, tokens: number, place: number): ChatReply {
  const text = `${strategy.name === "words" ? strategy.banned.join(" ") : ""} ${place}`.padEnd(
    4 * tokens,
    ".",
  );
  return standInReply(text);
}

/** Only ever fed to a dry run, and never stored or shown. */
export function standInReply(text: string): ChatReply {
  const unknown = { thinking: null, finishReason: null, inputTokens: null, outputTokens: null };
  return { ...unknown, status: "complete", text, milliseconds: 0, sent: "{}", received: "{}" };
}

function ofPair(
  { plan, model, kind }: PricedArm,
  pair: HashedPair,
  { judge, chooser }: Helpers,
  asks: boolean,
): Usage {
  const verdictsOn = (text: string): Usage[] =>
    questionsOn(pair, plan.criteria).map(({ about }) => usageOf(judge, about(text), verdictTokens));
  if (kind === "references") return totalUsage(hasGeneration(pair) ? pair.reference.flatMap(verdictsOn) : []);
  const question =
    asks && hasUnderstanding(pair) ? [usageOf(model, understandingRequest(pair, 0), answerTokens)] : [];
  if (!hasGeneration(pair) || kind === "noContext") return totalUsage(question);
  const calls: Usage[] = [];
  const steps = stepsFor(plan, pair, 0);
  let state = steps.next();
  while (!state.done) {
    const { name, request } = state.value;
    const tokens = name === "verdict" ? verdictTokens : request.decoding.maxTokens;
    calls.push(usageOf(name === "verdict" ? chooser : model, request, tokens));
    state = steps.next(standIn(plan, name === "verdict" ? 1 : tokens, calls.length));
  }
  calls.push(...verdictsOn(state.value.said.text));
  return totalUsage([...question, totalUsage(calls, plan.samples)]);
}

/** Runs each strategy dry, on the prompts that it would send. It errs high: no cache, and every limit reached. */
export function estimateCost(
  arms: PricedArm[],
  some: HashedPair[],
  pairs: number,
  helpers: Helpers,
): CostEstimate {
  // A model answers each question once for all its arms.
  const asks = (arm: PricedArm): boolean =>
    arms.find(({ model, kind }) => model === arm.model && kind === arm.kind) === arm;
  const each = arms.map((arm) => ({
    system: arm.system,
    ...totalUsage(
      some.map((pair) => ofPair(arm, pair, helpers, asks(arm))),
      pairs / Math.max(1, some.length),
    ),
  }));
  return { pairs, total: totalUsage(each), arms: each };
}
