import fc from "fast-check";
import { expect, test } from "vitest";
import { tableOf } from "./fixtures/tables";
import { kendall } from "./kendall";

test("tau-b from counts equals tau-b from comparing every two outputs", () => {
  const score = fc.integer({ min: 1, max: 9 });
  const property = fc.property(fc.array(fc.record({ x: score, y: score }), { minLength: 2 }), (outputs) => {
    let [both, inX, inY] = [0, 0, 0];
    for (const a of outputs) {
      for (const b of outputs) {
        both += Math.sign(a.x - b.x) * Math.sign(a.y - b.y);
        inX += Number(a.x !== b.x);
        inY += Number(a.y !== b.y);
      }
    }
    const tau = kendall(
      tableOf(
        outputs.map(({ x }) => x),
        outputs.map(({ y }) => y),
      ),
    );
    if (inX * inY === 0) expect(tau).toBeNull();
    else expect(tau).toBeCloseTo(both / Math.sqrt(inX * inY), 12);
  });
  fc.assert(property, { seed: 1 });
});
