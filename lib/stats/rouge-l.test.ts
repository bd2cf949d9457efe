import { expect, test } from "vitest";
import cases from "./fixtures/overlap.json";
import { rougeL } from "./rouge-l";

test.for(cases)("ROUGE-L is rouge-score's: $name", ({ rows }) => {
  for (const row of rows) expect(rougeL(row)).toBeCloseTo(row.rougeL, 12);
});

test("words in other scripts count", () => {
  expect(rougeL({ candidate: "Закрой окно", references: ["закрой, пожалуйста, окно"] })).toBe(0.8);
});
