import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const implicata = (...args) =>
  promisify(execFile)(process.execPath, ["dist/main.js", "arena", ...args]).then(
    (printed) => ({ code: 0, ...printed }),
    (error) => error,
  );

test("arena bots prints four plain shares that add up to 1, the same for the same seed", async () => {
  const run = () => implicata("bots", "--games", "500", "--seed", "3", "--rejections", "official", "--json");
  const [once, again] = [await run(), await run()];
  const shares = JSON.parse(once.stdout);
  expect(Object.keys(shares)).toEqual(["good", "evilByQuests", "evilByAssassination", "evilByRejections"]);
  expect(Object.values(shares).reduce((sum, share) => sum + share)).toBeCloseTo(1);
  expect([shares.evilByRejections > 0, again.stdout]).toEqual([true, once.stdout]);
});

test.each([
  [["bots", "--games", "0"], "games"],
  [["bots", "--rejections", "sixth-passes"], "rejections"],
  [["play", "--good", "recon-second"], "-secondOrder"],
  [["play", "--good", "cot", "--preset", "styles"], "either --preset"],
  [["play", "--good", "bot", "--players", "4"], "players"],
])("arena %j exits 2 and says why", async (args, why) => {
  expect(await implicata(...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(why),
  });
});
