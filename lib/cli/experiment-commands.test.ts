import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import {
  type Script,
  type ScriptedRequest,
  startScriptedModelServer,
} from "@/e2e/support/scripted-model-server";

vi.setConfig({ testTimeout: 60_000 });

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "implicata-eval-"));
const items = join(folder, "items.csv");

function cli(...args: string[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
  const env = { ...process.env, OPENAI_API_KEY: "right-key", IMPLICATA_DATA_DIR: join(folder, "data") };
  return new Promise((resolve) =>
    execFile(process.execPath, [join(root, "dist/main.js"), ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** It is right on three questions of four, and its fourth answer cannot be read. */
const script: Script = ({ kind, prompt }) => {
  if (kind === "judge") return "Score: 4";
  if (kind === "understanding")
    return prompt.includes("Room 3") ? "Hmm." : /^(\w)\. A request/m.exec(prompt)?.[1];
};

async function serve(apiKey?: string, fails: (request: ScriptedRequest) => boolean = () => false) {
  const server = await startScriptedModelServer({
    script: (request) => (fails(request) ? { status: 400 } : script(request)),
    apiKey,
  });
  onTestFinished(() => server.close());
  return server;
}

function config(text: string): string {
  writeFileSync(join(folder, "grid.yaml"), `items: items.csv\n${text}`);
  return join(folder, "grid.yaml");
}

beforeAll(async () => {
  const header = "context,prompt_for_understanding,options,answer,prompt_for_generation,phenomenon,language";
  const rows = [0, 1, 2, 3].map(
    (n) => `Room ${n},Meaning?,"[""A joke"",""A request""]",B,Ask.,politeness,en`,
  );
  writeFileSync(items, [header, ...rows].join("\n"));
  execFileSync(process.execPath, [join(root, "bin/implicata"), "--help"]);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("eval needs no set-up, prints its figures alone on stdout, and keeps its key from another server", async () => {
  const [server, judge] = [await serve("right-key"), await serve()];
  const flags = ["--base-url", server.baseUrl, "--model", "m", "--judge-base-url", judge.baseUrl, "--json"];
  const { code, stdout, stderr } = await cli("eval", items, ...flags);
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    understanding: { n: 4, unreadable: 1, accuracy: { value: 0.75, low: expect.closeTo(0.3006, 3) } },
    generation: { n: 4, passRate: { value: 1 } },
  });
  expect(JSON.stringify(judge.requests)).not.toContain("right-key");
  expect(readdirSync(folder)).not.toContain("data");
});

test("a wrong key ends eval at once with 1, and a missing file with 2", async () => {
  const server = await serve("another-key");
  const flags = ["--base-url", server.baseUrl, "--model", "m", "--concurrency", "1"];
  expect(await cli("eval", items, ...flags)).toMatchObject({ code: 1, stdout: "" });
  expect(await cli("eval", join(folder, "none.csv"), ...flags)).toMatchObject({ code: 2, stdout: "" });
  expect(server.requests).toHaveLength(1);
});

test("a config file passes or fails by its thresholds", async () => {
  const grid = `models: [&m { baseUrl: "${(await serve()).baseUrl}", model: m }]\njudge: *m\nstrategies: [plain, monologue]\n`;
  const passing = await cli("run", config(`${grid}require: { accuracy: 0.75, gain: 0 }`));
  expect(passing).toMatchObject({ code: 0, stdout: expect.stringContaining("PASS m · monologue: gain") });
  const failing = await cli("run", config(`${grid}require: { accuracy: 0.75, on: low }`), "--json");
  expect([failing.code, JSON.parse(failing.stdout).passed]).toEqual([1, false]);
});

test("a threshold fails, and says why, where the few calls that were answered reach it", async () => {
  const server = await serve(
    undefined,
    ({ kind, prompt }) => kind === "understanding" && !prompt.includes("Room 0"),
  );
  const flags = ["--base-url", server.baseUrl, "--model", "m", "--min-accuracy", "0.9"];
  expect(await cli("eval", items, ...flags)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /FAIL m.*accuracy is 1.*75% missing\. That is too many to pass: at most 10%/,
    ),
  });
});

test("a gain fails where too many of its baseline's calls failed", async () => {
  const server = await serve(undefined, ({ model, prompt }) => model === "old" && /Room [23]/.test(prompt));
  const model = (name: string): string => `{ baseUrl: "${server.baseUrl}", model: ${name} }`;
  const grid = `models: [${model("old")}, ${model("new")}]\njudge: ${model("judge")}\n`;
  const { code, stdout } = await cli("run", config(`${grid}require: { gain: 0 }`), "--json");
  expect([code, JSON.parse(stdout).checks]).toMatchObject([1, [{ found: 0, missing: 0.5, passed: false }]]);
  expect((await cli("run", config(`${grid}require: { gain: 0, missing: 0.5 }`))).code).toBe(0);
});

test.each([
  ["decodings: [beam]", "decodings: The server of m has no beam search"],
  [
    "strategies: [{ name: recon, secondorder: false }]",
    "strategies.0: There is no such setting: secondorder",
  ],
  ["strategies: [wishing]", "Choose one of: plain"],
  ["samples: [", "is not YAML or JSON"],
])("%s is refused before any call", async (line, why) => {
  const server = await serve();
  const path = config(`models: [&m { baseUrl: "${server.baseUrl}", model: m }]\njudge: *m\n${line}`);
  expect(await cli("run", path)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(why) });
  expect(server.requests).toEqual([]);
});
