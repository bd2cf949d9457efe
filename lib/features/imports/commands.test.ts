import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveCommands } from "@/lib/cli/database-commands";
import { runtime } from "@/lib/server/runtime";
import { newLab } from "@/test/support/people";
import { startCli } from "@/test/support/processes";
import { freezeRelease } from "../releases/freeze-release";

test("the command line takes the page's mapping, hands back bad rows, and writes a dataset folder", async () => {
  const { config } = runtime();
  if (!config.databaseUrl) onTestFinished(await serveCommands(config));
  const lab = await newLab();
  const cli = (...args) => startCli(config, ...args, "--project", lab.projectId).ended;
  const [file, mapping, bad, folder] = ["in.csv", "mapping.json", "bad.csv", "set"].map((name) =>
    join(config.dataDir, name),
  );
  writeFileSync(file, "Frage;A;B;Lösung\nWer?;ich;du;2\nWo?;da;da;1\n");
  writeFileSync(mapping, JSON.stringify({ columns: { Frage: "prompt_for_understanding" }, answersFrom: 1 }));
  const command = ["import", "pairs", file, "--mapping", mapping, "--map", "Lösung=answer", "--accept"];

  expect(await cli(...command, "--bad-rows", bad)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("row 3, options"),
  });
  expect(readFileSync(bad, "utf8")).toContain("Wo?,da,da,1");
  const { code, stdout } = await cli(...command, "--skip-bad-rows", "--json");
  expect([code, JSON.parse(stdout).stored.added]).toEqual([0, 1]);

  await freezeRelease(lab.admin, { ...lab, name: "First" });
  expect(await cli("export", "dataset", "--format", "jsonl", "--out", folder)).toMatchObject({
    code: 0,
    stdout: `${folder}\n`,
  });
  expect(JSON.parse(readFileSync(join(folder, "data/test.jsonl"), "utf8"))).toMatchObject({
    options: ["ich", "du"],
    answer: 1,
  });
  expect(await cli("export", "dataset", "--out", folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("already holds"),
  });
  expect(existsSync(join(folder, "data/test.jsonl"))).toBe(true);
});

test.for([
  ["pairs", "--release", "--release does not apply to “pairs”"],
  ["ratings", "--licence", "--licence does not apply to “ratings”"],
  ["dataset", "--run", "“dataset” cannot be kept to one run"],
  ["validations", "--run", "“validations” cannot be kept to one run"],
])("export %s refuses %s, which it would pass over, and writes nothing", async ([what, flag, why]) => {
  const { config } = runtime();
  const out = join(config.dataDir, "refused");
  expect(await startCli(config, "export", what, flag, "1", "--out", out).ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(why),
  });
  expect(existsSync(out)).toBe(false);
});
