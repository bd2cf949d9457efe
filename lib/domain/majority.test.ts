import { expect, test } from "vitest";
import { majority } from "./majority";

test.for([
  ["aa", 3, { outcome: "decided", position: "a" }],
  ["abb", 3, { outcome: "decided", position: "b" }],
  ["ab", 3, { outcome: "askAnother" }],
  ["aabc", 5, { outcome: "askAnother" }],
  ["abc", 3, { outcome: "deadlocked" }],
  ["aabb", 4, { outcome: "deadlocked" }],
])("only more than half decides: %s of at most %i votes", ([votes, maxVotes, standing]) => {
  expect(majority([...votes], maxVotes)).toEqual(standing);
});
