import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { kept } from "./kept";
import { db, runtime, setRuntime } from "./runtime";

const value = { at: new Date(0), chunks: ["请关窗\t0.1"], figure: 0.1 + 0.2, none: null };
const slowWork = () => vi.fn(() => sleep(110, value));
const restart = (): void => runtime().kept.clear();

test("slow work is done once, for those who ask meanwhile and after a restart, but again by another build", async () => {
  const work = slowWork();
  await Promise.all([kept("slow", work), kept("slow", work)]);
  restart();
  expect(await kept("slow", work)).toEqual(value);
  expect(work).toHaveBeenCalledTimes(1);

  const before = runtime();
  onTestFinished(() => setRuntime(before));
  setRuntime({ ...before, build: "another" });
  await kept("slow", work);
  expect(work).toHaveBeenCalledTimes(2);
});

test("a failure is not kept", async () => {
  await expect(kept("fails", () => Promise.reject(new Error("Busy")))).rejects.toThrow("Busy");
  expect(await kept("fails", async () => 1)).toBe(1);
});

test("the work that was used longest ago makes room", async () => {
  await db().$executeRaw`
    INSERT INTO "KeptWork" SELECT n, '', now() - n * interval '1 hour' FROM generate_series(1, 600) n`;
  await kept("newest", slowWork());
  expect(await db().keptWork.count()).toBe(500);
  expect(await db().keptWork.findMany({ where: { key: { in: ["1", "600"] } } })).toMatchObject([
    { key: "1" },
  ]);
});
