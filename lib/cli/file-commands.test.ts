import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dataFolder as publicData } from "@/test/support/data-folder";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "implicata-files-"));

function run(...args: string[]) {
  return spawnSync(process.execPath, [join(root, "dist/main.js"), ...args], {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
}

function file(name: string, ...lines: string[]): string {
  writeFileSync(join(folder, name), lines.join("\n"));
  return join(folder, name);
}

beforeAll(() => {
  const build = spawnSync(process.execPath, [join(root, "bin/implicata"), "--help"], { encoding: "utf8" });
  expect(build.status, build.stderr).toBe(0);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

describe("agreement", () => {
  const header = "output_id,criterion,rater,rater_kind,score";
  const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 3, 8].flatMap((score, index) => [
    `o${index},tact,ann,human,${score}`,
    `o${index},tact,gpt,judge,${Math.min(10, score + (index % 3))}`,
  ]);
  const tenPoint = file("ten.csv", header, ...rows);

  test("a figure has an interval, or a reason in words", () => {
    const { status, stdout, stderr } = run("agreement", tenPoint, "--json", "--scale", "1-10");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    const [entry] = JSON.parse(stdout).criteria;
    expect(entry).toMatchObject({ criterion: "tact", judge: "gpt", n: 12 });
    expect(Object.keys(entry.spearman)).toEqual(["value", "low", "high"]);
    expect(entry.humanAlpha).toEqual({ value: null, reason: "No output has been scored by two people." });
    expect(entry.confusion).toHaveLength(10);
  });

  test("a file on another scale is never clamped without a warning", () => {
    const { status, stdout, stderr } = run("agreement", tenPoint, "--seed", "9", "--resamples", "500");
    expect(status).toBe(0);
    expect(stderr).toMatch(/row 12, score: .*off the scale of 1 to 5.*--scale/);
    expect(stdout).toMatch(/tact +\w+ +12 +0\.\d{3} \[/);
    expect(stdout).toContain("500 resamples of items, seed 9");
  });

  test("it slices, profiles the raters, and takes another bar", () => {
    const sliced = file(
      "sliced.csv",
      `${header},language`,
      ...rows.map((row, at) => `${row},${at < 8 ? "zh" : "en"}`),
    );
    const flags = ["--scale", "1-10", "--by", "language", "--raters", "--bar", "0.99"];
    const { criteria, slices, raters } = JSON.parse(run("agreement", sliced, "--json", ...flags).stdout);
    expect(criteria[0].trust).not.toBe("trusted");
    expect(slices).toMatchObject([
      { value: "en", n: 8 },
      { value: "zh", n: 4 },
    ]);
    expect(raters).toMatchObject([{ criterion: "tact", people: [{ rater: "ann", scored: 12 }] }]);
    expect(run("agreement", sliced, ...flags).stdout).toMatch(/tact, zh +Undecided/);
    expect(run("agreement", sliced, "--by", "colour")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("phenomenon, language"),
    });
  });

  test("figures from simulated ratings say so", () => {
    const simulated = file("demo.csv", `${header},simulated`, "o,tact,ann,human,1,true");
    expect(JSON.parse(run("agreement", simulated, "--json").stdout).simulated).toBe(true);
    expect(run("agreement", simulated).stdout).toContain("simulated");
  });

  test.each([
    ["a bad row", file("bad.csv", header, ...rows, "o1,tact,bo,human,good"), /row 26, score: “good”/],
    ["a missing file", join(folder, "absent.csv"), /no file at .*absent\.csv/],
    ["a folder", folder, /is a folder/],
  ])("%s exits 2 with its cause, and gives no figures", (_, path, cause) => {
    expect(run("agreement", path, "--json")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });

  test("a scale that runs backwards is refused", () => {
    const { status, stderr } = run("agreement", tenPoint, "--scale", "5-1");
    expect(status).not.toBe(0);
    expect(stderr).toContain("lowest first");
  });

  test.skipIf(!existsSync(publicData))("SummEval gives the reference values to 1e-9", () => {
    const expected = JSON.parse(readFileSync(join(publicData, "ratings/summeval.expected.json"), "utf8"));
    const { criteria } = JSON.parse(
      run("agreement", join(publicData, "ratings/summeval.csv"), "--json").stdout,
    );
    expect(criteria).toHaveLength(24);
    for (const [index, { criterion, judge, n, ...figures }] of expected.entries()) {
      expect(criteria[index]).toMatchObject({ criterion, judge, n });
      for (const [name, value] of Object.entries<number>(figures)) {
        const estimate = criteria[index][name];
        expect(estimate.value).toBeCloseTo(value, 9);
        expect(estimate.low < value && value < estimate.high, `${criterion} ${judge} ${name}`).toBe(true);
      }
    }
  });
});

describe("items check", () => {
  const unclear = file("unclear.csv", "id,prompt_for_understanding,A,B,C,answer", "p,Why?,x,y,z,1");

  test("problems are printed with their row and field, and exit 2", () => {
    const { status, stdout } = run("items", "check", unclear, "--json");
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      items: [],
      problems: [{ row: 2, field: "answer", message: expect.stringContaining("--answers-from") }],
    });
    expect(run("items", "check", unclear)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("row 2, answer:"),
    });
  });

  test.each([
    ["0", 1],
    ["1", 0],
  ])("--answers-from %s settles the count", (from, answer) => {
    const { status, stdout } = run("items", "check", unclear, "--json", "--answers-from", from);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).items).toEqual([
      {
        id: "p",
        context: "",
        prompt_for_understanding: "Why?",
        options: ["x", "y", "z"],
        answer,
        prompt_for_generation: null,
        reference: [],
        phenomenon: ["unspecified"],
        language: "und",
      },
    ]);
  });

  test("a missing file is a problem like any other", () => {
    const { status, stdout } = run("items", "check", join(folder, "absent.csv"), "--json");
    expect(status).toBe(2);
    expect(JSON.parse(stdout).problems).toEqual([
      { row: null, field: null, message: expect.stringContaining("no file") },
    ]);
  });

  test("a long result comes through a pipe whole, even with exit 2", () => {
    const lines = new Array(5000).fill('{"prompt_for_generation":"请婉拒。"}');
    const { status, stdout } = run("items", "check", file("long.jsonl", ...lines, "{"), "--json");
    expect([status, JSON.parse(stdout).items.length]).toEqual([2, 5000]);
  });

  test.skipIf(!existsSync(publicData))("lm-pragmatics gives its 169 items", () => {
    const { status, stdout } = run("items", "check", join(publicData, "items/lm-pragmatics.jsonl"));
    expect(status).toBe(0);
    expect(stdout).toMatch(/irony +25 +25 +0 +en/);
    expect(stdout).toContain("Pairs read: 169. Problems: 0.");
  });
});

describe("overlap", () => {
  test("a row without a candidate or a reference gives no figures", () => {
    const rows = [
      '{"candidate":"","reference":"a"}',
      '{"reference":"a"}',
      '{"candidate":"a","reference":[]}',
    ];
    const { status, stdout, stderr } = run("overlap", file("gaps.jsonl", ...rows), "--json");
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr.match(/row \d, \w+/g)).toEqual(["row 2, candidate", "row 3, reference"]);
  });

  test("a table may give its references in columns", () => {
    const path = file("columns.csv", "Candidate,Reference 1,Reference 2", "a b c d,x,a b c d");
    expect(JSON.parse(run("overlap", path, "--json").stdout)).toMatchObject({ bleu: 100, rougeL: 1 });
  });

  test.skipIf(!existsSync(publicData)).for(["en", "zh"])(
    "the public %s texts give the reference values",
    (language) => {
      const expected = JSON.parse(readFileSync(join(publicData, "overlap/expected.json"), "utf8"))[language];
      const result = JSON.parse(
        run("overlap", join(publicData, `overlap/${language}.jsonl`), "--json").stdout,
      );
      expect(result.bleu).toBeCloseTo(expected.bleu, 10);
      expect(result.rougeL).toBeCloseTo(expected.rougeL, 10);
    },
  );
});
