import { expect, test } from "vitest";
import { readConfidence } from "./read-confidence";

const token = (text, probability = 1, others = {}) => ({
  token: text,
  logprob: Math.log(probability),
  top_logprobs: Object.entries({ [text]: probability, ...others }).map(([other, share]) => ({
    token: other,
    logprob: Math.log(share),
  })),
});

const reply = (text, content) => ({
  text,
  received: JSON.stringify({ choices: [{ logprobs: { content } }] }),
});

test.for([
  ["adds up a word's spellings", "Yes", [token("Yes", 0.5, { " yes": 0.2, No: 0.1 })], "yes", 0.7],
  [
    "looks past markup and end marks",
    "**B**.",
    [token("**"), token("B", 0.6, { " B": 0.1 }), token("**."), token("<|im_end|>")],
    "B",
    0.7,
  ],
  ["looks past thinking", "No", [token("No", 0.1), token("</think>"), token("No", 0.9)], "no", 0.9],
  [
    "is the first token's where a word has several",
    "不合适",
    [token("不", 0.8, { 合适: 0.2 }), token("合适")],
    "不合适",
    0.8,
  ],
])("confidence %s", ([, text, tokens, word, expected]) => {
  expect(readConfidence(reply(text, tokens), [word])).toBeCloseTo(expected);
});

test.for([
  ["the server lists no tokens", "Yes", null, "yes"],
  ["the probability is a placeholder", "Yes", [{ token: "Yes", logprob: -9999 }], "yes"],
  [
    "the verdict follows from earlier words",
    "I think yes",
    [token("I"), token(" think"), token(" yes")],
    "yes",
  ],
  ["a letter is only an article", "A request", [token("A", 0.9), token(" request")], "A"],
  ["the tokens are of hidden reasoning", "No", [token("No", 0.3), token(" idea"), token("No")], "no"],
])("there is no confidence where %s", ([, text, tokens, word]) => {
  expect(readConfidence(reply(text, tokens), [word])).toBeNull();
});
