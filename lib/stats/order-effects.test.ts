import { expect, test } from "vitest";
import { orderEffects } from "./order-effects";

const times = (count, winners) => Array(count).fill(winners);

test("a verdict flips when the same position wins in both orders", () => {
  const steady = [...times(6, [1, 2]), ...times(7, [2, 1])];
  const result = orderEffects([...steady, ...times(5, [1, 1]), ...times(2, [2, 2]), [1, null], [null, null]]);
  expect(result).toMatchObject({ n: 20, unread: 2, firstWins: { value: 23 / 40 } });
  // scipy's Wilson interval for 7 of 20.
  expect(result.flips).toEqual({
    value: 0.35,
    low: expect.closeTo(0.18119, 4),
    high: expect.closeTo(0.56715, 4),
  });
});

test("where every pair goes the same way, the intervals keep a width", () => {
  const unseen = 1.959964 ** 2 / (20 + 1.959964 ** 2);
  expect(orderEffects(times(20, [1, 2])).firstWins).toEqual({
    value: 0.5,
    low: expect.closeTo(0.5 - unseen / 2, 6),
    high: expect.closeTo(0.5 + unseen / 2, 6),
  });
  expect(orderEffects(times(20, [1, 1])).firstWins).toEqual({
    value: 1,
    low: expect.closeTo(1 - unseen, 6),
    high: 1,
  });
  expect(orderEffects(times(20, [2, 2])).firstWins).toEqual({
    value: 0,
    low: 0,
    high: expect.closeTo(unseen, 6),
  });
});

test("with no verdicts there is no figure", () => {
  expect(orderEffects([[null, 1]])).toMatchObject({
    n: 0,
    flips: { value: null },
    firstWins: { value: null },
  });
});
