import { expect, test } from "vitest";
import { hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { starterCriteria } from "@/lib/domain/starter/criteria";
import { starterPairs } from "@/lib/domain/starter/pairs";
import type { ChatReply, ChatRequest } from "./chat-model";
import { fitRequest, readFit } from "./prompts/fit";
import { testPair } from "./prompts/fixtures";
import { generationRequest } from "./prompts/generation";
import { judgeRequest, readScore } from "./prompts/judge";
import { readChoice, understandingRequest } from "./prompts/understanding";
import { simulatedModel, simulatedQuality } from "./simulated-model";

const pairs = starterPairs.filter(hasUnderstanding).filter(hasGeneration);
const replies = pairs.flatMap((pair) =>
  [...pair.reference, ...Object.values(pair.weakReplies)].map((reply) => ({ pair, reply })),
);
const four = [0, 1, 2, 3];

async function ask(model: string, request: ChatRequest): Promise<ChatReply> {
  const result = await simulatedModel(`simulated-${model}`)(request);
  if (!result.ok) throw new Error("A simulated model never fails.");
  return result.reply;
}

async function mean(values: Promise<number | boolean>[]): Promise<number> {
  return (await Promise.all(values)).reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
}

function judged(input: (typeof replies)[number], criterion: string): Promise<ChatReply> {
  const rubric = starterCriteria.find(({ name }) => name === criterion)?.rubric;
  if (!rubric) throw new Error(`No starter criterion ${criterion}`);
  return ask("judge", judgeRequest({ ...input, criterion, rubric }));
}

test.each([
  ["large", 0.9],
  ["small", 0.7],
])(
  "the %s model understands about %d of the starter pairs, however they are rotated",
  async (model, share) => {
    const right = pairs.flatMap((pair) =>
      four.map(async (rotation) => {
        const reply = await ask(model, understandingRequest(pair, rotation));
        return readChoice(reply, pair.options, rotation) === pair.answer;
      }),
    );
    expect(Math.abs((await mean(right)) - share)).toBeLessThan(0.07);
  },
);

test("the small model speaks worse than the large, and irony is harder than politeness", async () => {
  const fitting = (model: string, phenomenon?: string) =>
    mean(
      pairs
        .filter((pair) => !phenomenon || pair.phenomenon.includes(phenomenon))
        .flatMap((pair) =>
          four.map(async (seed) => {
            const reply = await ask(
              model,
              generationRequest(pair, { maxTokens: 150, temperature: 0.7, seed }),
            );
            return pair.reference.includes(reply.text);
          }),
        ),
    );
  expect(await fitting("small")).toBeLessThan((await fitting("large")) - 0.1);
  expect(await fitting("large", "irony and rhetoric")).toBeLessThan(
    (await fitting("large", "politeness")) - 0.2,
  );
});

test("the judge is close on politeness, far off on irony, and now and then unreadable", async () => {
  const error = (criterion: string) =>
    mean(
      replies.map(async (input) => {
        const quality = simulatedQuality(input.reply, criterion);
        return Math.abs((readScore(await judged(input, criterion)) ?? quality) - quality);
      }),
    );
  expect(await error("politeness")).toBeLessThan(0.5);
  expect(await error("irony aptness")).toBeGreaterThan(1);
  const verdicts = await Promise.all(
    ["politeness", "coherence"].flatMap((criterion) => replies.map((input) => judged(input, criterion))),
  );
  const unreadable = verdicts.filter((verdict) => readScore(verdict) === null).length;
  expect(unreadable).toBeGreaterThan(0);
  expect(unreadable / verdicts.length).toBeLessThan(0.05);
  for (const { text } of verdicts) expect(text).toMatch(/^(Simulated|模拟)/);
});

test("the live model passes some unfitting replies, but not most", async () => {
  const fooled = await mean(
    pairs.map(async (pair) => {
      return readFit(await ask("large", fitRequest({ pair, reply: pair.weakReplies.unfitting }))) === true;
    }),
  );
  expect(fooled).toBeGreaterThan(0.15);
  expect(fooled).toBeLessThan(0.5);
});

test("a reference is of higher quality than a middling reply, and that than an unfitting one", () => {
  for (const { reference, weakReplies } of pairs) {
    const qualities = [weakReplies.unfitting, weakReplies.middling, reference[0] ?? ""].map((reply) =>
      simulatedQuality(reply, "intent conveyed"),
    );
    expect([1, ...qualities, 5]).toEqual([1, ...qualities, 5].toSorted((a, b) => a - b));
  }
});

test("a pair from outside the starter set gets readable answers, the same each time", async () => {
  const question = understandingRequest(testPair, 0);
  expect(readChoice(await ask("small", question), testPair.options, 0)).not.toBeNull();
  expect(await ask("small", question)).toEqual(await ask("small", question));
  expect(readFit(await ask("small", fitRequest({ pair: testPair, reply: "Brr." })))).not.toBeNull();
  const reply = await ask("small", generationRequest(testPair, { maxTokens: 150, temperature: 0.7 }));
  expect(reply.text).toContain("simulated");
});
