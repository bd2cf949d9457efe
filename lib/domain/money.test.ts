import fc from "fast-check";
import { expect, test } from "vitest";
import { centsOf, decimalOf } from "./money";

test("an amount comes back from its text to the cent", () => {
  fc.assert(
    fc.property(fc.nat(2_000_000_000), (cents) => centsOf(decimalOf(cents)) === cents),
    { seed: 1 },
  );
  expect([5, 100, 1999].map(decimalOf)).toEqual(["0.05", "1.00", "19.99"]);
  expect(["0.29", " 1,5 ", ".07", "12"].map(centsOf)).toEqual([29, 150, 7, 1200]);
});

test.for(["", ".", "1,000", "0.125", "£3", "-1", "1e3"])("%j is no amount", (text) => {
  expect(centsOf(text)).toBeNaN();
});
