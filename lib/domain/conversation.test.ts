import { expect, test } from "vitest";
import { quotesGoal, scenarioContent } from "./conversation";
import { starterScenarios } from "./starter/scenarios";

const goal = "To get their money back, and not a replacement or a repair.";

test.for([
  ["I want TO GET their money back and not a replacement!", goal, true],
  ["I would love my money back.", goal, false],
  [
    "I'm going to turn down the offer, pay less, and not have to explain why.",
    "To turn down the offer and pay less than now, without having to explain why.",
    true,
  ],
  ["What I want: a refund.", "A refund", true],
  ["A refunded order?", "A refund", false],
  ["我想让店家重新发一份加急件，赶在周五", "让店家重新发一份加急件，赶在生日之前送到。", true],
  ["生日之前能送到吗？", "让店家重新发一份加急件，赶在生日之前送到。", false],
])("“%s” quotes the goal “%s”: %s", ([text, hidden, quoted]) => {
  expect(quotesGoal(text, hidden)).toBe(quoted);
});

test("every starter scenario could have been saved in the editor", () => {
  for (const { content } of starterScenarios) expect(scenarioContent.parse(content)).toEqual(content);
  expect(new Set(starterScenarios.map(({ content }) => content.language))).toEqual(new Set(["en", "zh"]));
});
