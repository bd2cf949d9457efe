import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { render } from "@/lib/messages/render";
import { tally } from "@/test/support/outcome";
import { pair } from "@/test/support/pairs";
import { numbered, template } from "@/test/support/templates";
import { writtenPairContent } from "../pair";
import { keyGiveaway } from "../quality/key-giveaway";
import { starterPhenomena } from "../starter/phenomena";
import { starterTemplates } from "../starter/templates";
import { pasteCells } from "./edit-table";
import { fillSlots, parseSlots } from "./parse-slots";
import { sampleTemplate } from "./sample-template";
import { passesNeeded, sampleVerdict } from "./sample-verdict";
import { combinationsOf, templateContent } from "./template";
import { templateProblems } from "./template-problems";

const seeded = { seed: 7, numRuns: 300 };
const text = fc.string({ unit: fc.constantFrom("{", "}", "a", "名", " ", "$&", "\n", "😀", "{a}") });
const draw = (template, seed, from, count) =>
  sampleTemplate({ template, seed, from, count }).map(({ pair }) => pair);

describe("the parser", () => {
  test("gives back any text whose braces were doubled, with each slot's value as it stands", () => {
    const names = ["a", "关系", "__proto__"];
    const part = fc.record({ literal: text, slot: fc.constantFrom(...names) });
    fc.assert(
      fc.property(fc.array(part), fc.tuple(text, text, text), (parts, texts) => {
        const values = new Map(names.map((name, index) => [name, texts[index]]));
        const source = parts
          .map(({ literal, slot }) => `${literal.replace(/[{}]/g, "$&$&")}{${slot}}`)
          .join("");
        expect(parseSlots(source).filter((piece) => "stray" in piece)).toEqual([]);
        expect(fillSlots(source, values)).toBe(
          parts.map(({ literal, slot }) => literal + values.get(slot)).join(""),
        );
      }),
      seeded,
    );
  });

  test("accounts for every character of any text", () => {
    fc.assert(
      fc.property(text, (source) => {
        const written = parseSlots(source).map((piece) =>
          piece.slot ? `{${piece.slot}}` : (piece.stray?.[0] ?? piece.text.replace(/[{}]/, "$&$&")),
        );
        expect(written.join("")).toBe(source);
      }),
      seeded,
    );
  });
});

describe("the sampler", () => {
  const ofSizes = (sizes) => ({
    pair: pair(0, { context: sizes.map((_, index) => `{s${index}}`).join(" ") }),
    tables: sizes.map((size, index) => numbered(`s${index}`, size)),
  });

  test("gives each combination once, however the draws are batched, and the same again for a seed", () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(sizes, fc.nat(), fc.nat(20), (sizes, seed, cut) => {
        const content = ofSizes(sizes);
        const all = draw(content, seed, 0, 100);
        expect(BigInt(new Set(all.map(({ context }) => context)).size)).toBe(combinationsOf(content));
        expect([...draw(content, seed, 0, cut), ...draw(content, seed, cut, 100)]).toEqual(all);
      }),
      { ...seeded, numRuns: 50 },
    );
  });

  test("varies every slot of 10^60 combinations, and puts the key in every position", () => {
    const content = ofSizes(Array(30).fill(100));
    expect(combinationsOf(content)).toBe(10n ** 60n);
    const pairs = draw(content, 1, 0, 800);
    expect(new Set(pairs.map(({ context }) => context)).size).toBe(800);
    expect(draw(content, 2, 0, 1)).not.toEqual(pairs.slice(0, 1));
    for (let slot = 0; slot < 30; slot++) {
      expect(new Set(pairs.map(({ context }) => context.split(" ")[slot])).size).toBeGreaterThan(95);
    }
    expect(tally(pairs.map(({ options, answer }) => options[answer]))).toEqual({ "A request": 800 });
    const positions = Object.values(tally(pairs.map(({ answer }) => answer)));
    expect(positions.map((count) => Math.abs(count - 200) < 45)).toEqual([true, true, true, true]);
  });

  test("keeps linked values together", () => {
    const linked = {
      slots: ["who", "form"],
      rows: [
        ["boss", "Might you"],
        ["friend", "Oi"],
      ],
    };
    const content = template(5, { context: "{n} {who}", reference: ["{form}"] });
    const pairs = draw({ ...content, tables: [...content.tables, linked] }, 3, 0, 99);
    expect(tally(pairs.map(({ context, reference }) => `${context.slice(2)}: ${reference}`))).toEqual({
      "boss: Might you": 5,
      "friend: Oi": 5,
    });
  });

  test("makes the very same pair of a combination under any seed", () => {
    const sorted = (seed) => draw(template(9), seed, 0, 9).sort((a, b) => a.context.localeCompare(b.context));
    expect(sorted(1)).toEqual(sorted(2));
  });
});

test.for([
  ["an unknown slot", template(2, { reference: ["{who}"] }), "No table has the slot {who}."],
  ["an unused slot", template(2, { context: "Cold." }), "The pair never uses {n}."],
  ["a stray brace", template(2, { reference: ["{two words}"] }), "The brace at “{two words}”"],
  [
    "a slot named twice",
    { ...template(), tables: [numbered("n", 2), numbered("n", 2)] },
    "Two slots are named {n}.",
  ],
  ["a repeated row", { ...template(), tables: [{ slots: ["n"], rows: [["a"], ["a"]] }] }, "Rows 1 and 2"],
  ["a ragged row", { ...template(), tables: [{ slots: ["n"], rows: [["a", "b"]] }] }, "Row 1 does not"],
  ["a slot with no values", template(0), "Give {n} at least one value."],
  ["too long a pair", template(999, { context: "{n}".repeat(6700) }), "over the limit of 20,000"],
  [
    "one combination with two options alike",
    template(900, { options: ["{n}", "777"] }),
    "Options A and B are the same. Make them differ. This happens with n = “777”.",
  ],
])("%s is refused in plain words", ([, content, words]) => {
  expect(
    templateProblems(content)
      .map(({ message }) => render(message))
      .join(" "),
  ).toContain(words);
});

test("the passes needed put the interval's low end at the bar", () => {
  // Wilson's low ends: 25 of 30 is 0.664, 26 of 30 is 0.703, 8 of 8 is 0.676 and 9 of 9 is 0.701.
  expect([passesNeeded(30, 0.7), passesNeeded(8, 0.7), passesNeeded(9, 0.7)]).toEqual([26, null, 9]);
});

test.for([
  [{ passed: 8, failed: 0, waiting: 2, uncounted: 0 }, "passed"],
  [{ passed: 7, failed: 2, waiting: 1, uncounted: 0 }, "waiting"],
  [{ passed: 0, failed: 3, waiting: 7, uncounted: 0 }, "failed"],
  [{ passed: 7, failed: 0, waiting: 0, uncounted: 3 }, "inconclusive"],
])("where 8 of 10 must pass, %o is %s", ([counts, verdict]) => {
  expect(sampleVerdict(counts, 8)).toBe(verdict);
});

test("cells pasted from a spreadsheet grow the table", () => {
  expect(pasteCells(numbered("n", 2), 1, 0, "a\tb\r\nc\td\r\n")).toEqual({
    slots: ["n", ""],
    rows: [
      ["0", ""],
      ["a", "b"],
      ["c", "d"],
    ],
  });
});

describe("the starter templates", () => {
  test("cover five of the starter phenomena, each in English and Chinese", () => {
    const known = starterPhenomena.map(({ name }) => name);
    const languages = known.map((name) =>
      starterTemplates.filter(({ pair }) => pair.phenomenon[0] === name).map(({ pair }) => pair.language),
    );
    expect(languages.filter(({ length }) => length > 0)).toEqual(Array(5).fill(["en", "zh"]));
  });

  test.for(starterTemplates)("$id makes whole pairs that do not give their key away", ({ pair, tables }) => {
    expect(templateContent.parse({ pair, tables })).toEqual({ pair, tables });
    expect(templateProblems({ pair, tables })).toEqual([]);
    const faulty = draw({ pair, tables }, 1, 0, 100).filter(
      (one) => keyGiveaway(one) || !writtenPairContent.safeParse(one).success,
    );
    expect(faulty).toEqual([]);
  });
});
