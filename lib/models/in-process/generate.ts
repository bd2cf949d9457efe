import { randomInt } from "node:crypto";
import type { ChatRequest } from "../chat-model";
import type { Next, Sampling, Sequence, Weights } from "./llama-library";
import type { OpenModel } from "./open-model";

type Listed = { token: string; logprob: number };
/** In the shape of OpenAI's `logprobs.content`, where probabilities were asked for. */
export type Drawn = { token: number; listed?: Listed & { top_logprobs: Listed[] } };

/** Every one-token way to open with an option's letter, so that none is unknown for being unlikely. */
function letterTokens(weights: Weights): number[] {
  const spellings = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].flatMap((letter) => [
    letter,
    ` ${letter}`,
    `(${letter}`,
  ]);
  return spellings
    .map((text) => weights.tokenize(text))
    .flatMap((tokens) => (tokens.length === 1 ? tokens : []));
}

/** Each is a share of the whole vocabulary's weight, before any temperature. */
function listing(weights: Weights, token: number, next: Next, before: number[]): Drawn["listed"] {
  const { logits = new Map<number, number>(), totalLogitWeight = Number.NaN } = next;
  const total = Math.max(...logits.values()) + Math.log(totalLogitWeight);
  const listed = (id: number): Listed => ({
    token: weights.detokenize([id], true, before),
    logprob: (logits.get(id) ?? Number.NaN) - total,
  });
  return { ...listed(token), top_logprobs: [...logits.keys()].map(listed) };
}

async function* withProbabilities(
  weights: Weights,
  sequence: Sequence,
  unread: number[],
  options: Sampling,
): AsyncGenerator<Drawn> {
  const filter = { tokens: letterTokens(weights), includeSelected: true, includeTop: 20 };
  const generateNext = { token: true, logits: { filter }, totalLogitWeight: true, options };
  for (let input = unread; ; ) {
    const asked = input.map((token, at): number | [number, object] =>
      at === input.length - 1 ? [token, { generateNext }] : token,
    );
    const next = (await sequence.controlledEvaluate(asked)).at(-1)?.next;
    if (typeof next?.token !== "number") return;
    yield { token: next.token, listed: listing(weights, next.token, next, input.slice(-1)) };
    input = [next.token];
  }
}

async function grammarFor({ llama }: OpenModel, { schema, verdict }: ChatRequest): Promise<object | null> {
  if (schema) return llama.createGrammarForJsonSchema(schema);
  if (!verdict) return null;
  const choices = verdict.choices.map((choice) => JSON.stringify(choice)).join(" | ");
  // A tag that the judge copied and never closed would make its score a quotation.
  const sentence = String.raw`[^<\n.!?。！？]{1,200} [.!?。！？]`;
  const last = JSON.stringify(`\n${verdict.label}`);
  return llama.createGrammar({ grammar: `root ::= (${sentence}){1,3} ${last} (${choices})` });
}

function sharedStart(a: number[], b: number[]): number {
  const differs = a.findIndex((token, at) => token !== b[at]);
  return differs < 0 ? a.length : differs;
}

/** The tokens that follow the prompt, the one that ends the text included, for as long as they are asked for. */
export async function* generate(
  open: OpenModel,
  prompt: number[],
  request: ChatRequest,
): AsyncGenerator<Drawn> {
  const { weights, free, library } = open;
  // A sequence that would lose more than it saves is left to the call that it suits.
  const worth = ({ contextTokens }: Sequence): number =>
    2 * sharedStart(contextTokens, prompt) - contextTokens.length / 2;
  const sequence = [...free].reduce((best, other) => (worth(other) > worth(best) ? other : best));
  free.delete(sequence);
  try {
    await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    const unread = prompt.slice(sequence.nextTokenIndex);
    const { temperature, topP = 1, seed = randomInt(2 ** 31) } = request.decoding;
    // The library would otherwise add a top-k of its own.
    const sampling = { temperature, topP, topK: 0, minP: 0, seed };
    if (request.probabilities) return yield* withProbabilities(weights, sequence, unread, sampling);
    const grammar = await grammarFor(open, request);
    const grammarEvaluationState = grammar
      ? new library.LlamaGrammarEvaluationState({ model: weights, grammar })
      : undefined;
    for await (const token of sequence.evaluate(unread, {
      ...sampling,
      grammarEvaluationState,
      yieldEogToken: true,
    }))
      yield { token };
  } finally {
    free.add(sequence);
  }
}
