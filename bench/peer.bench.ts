// `npm run bench -- peer [PAIRS] [SECONDS]` gives Implicata and Label Studio the same work over HTTP, one after the other,
// on the server at TEST_DATABASE_URL. LABEL_STUDIO_PYTHON is a Python that has label-studio and gunicorn.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { textTable } from "@/lib/cli/text-table";
import { db } from "@/lib/server/runtime";
import { type Call, clientOf, send } from "./api-client";
import { labelStudio } from "./label-studio";
import { writePairs } from "./made-up-pairs";
import { runningApp } from "./running-app";
import { labEnv, onScratchDatabase, scratchLab } from "./scratch-lab";
import { addMembers, cookieOf, firstTasks, validation } from "./simulated-crowd";

export type Contender = {
  newProject: () => Promise<void>;
  /** Returns how many it stored. */
  importCsv: (csv: Buffer) => Promise<number>;
  exportAs: (format: "csv" | "json") => Promise<Buffer>;
  /** For each person, what gets a task and submits it. */
  annotators: () => Promise<(() => Promise<void>)[]>;
  storedAnswers: () => Promise<number>;
  stop: () => Promise<unknown>;
};

const [pairs = 20_000, seconds = 30] = process.argv.slice(3).map(Number);
const people = 16;
const warmUpSeconds = 10;

async function implicata(): Promise<Contender> {
  const { url, stop } = await runningApp(labEnv());
  let [projectId, cookie] = ["", ""];
  async function cycleOf(call: Call): Promise<() => Promise<void>> {
    let next = await firstTasks(call, projectId);
    return async () => {
      const { reveal, submit } = validation(call, projectId, next);
      await reveal();
      next = await submit();
    };
  }
  return {
    async newProject() {
      const lab = await scratchLab();
      [projectId, cookie] = [lab.projectId, await cookieOf(lab.actor)];
    },
    async importCsv(body) {
      const headers = { cookie, "content-type": "application/octet-stream" };
      const address = `${url}/api/v1/projects/${projectId}/pair-imports?fileName=pairs.csv`;
      return JSON.parse((await send(address, { method: "POST", headers, body })).toString()).stored.added;
    },
    exportAs: (format) =>
      send(
        `${url}/api/v1/projects/${projectId}/export?table=pairs&format=${format === "csv" ? "csv" : "jsonl"}`,
        { headers: { cookie } },
      ),
    annotators: async () =>
      Promise.all(
        (await addMembers(projectId, people)).map((member) => cycleOf(clientOf(url, member.cookie))),
      ),
    storedAnswers: () => db().vote.count(),
    stop,
  };
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  // Otherwise Postgres would be tidying up after the step before.
  await db().$executeRaw`CHECKPOINT`;
  const began = performance.now();
  return [await work(), (performance.now() - began) / 1000];
}

function expectAll(what: string, count: number, expected: number): void {
  if (count !== expected) throw new Error(`${what}: ${count}, and not ${expected}`);
}

const rowsIn = (format: "csv" | "json", text: string): number =>
  (format === "csv"
    ? parse(text, { bom: true, from: 2 })
    : text.startsWith("[")
      ? JSON.parse(text)
      : text.trim().split("\n")
  ).length;

/** Pairs, or cycles, a second. */
async function measure(
  contender: Contender,
  files: { small: Buffer; large: Buffer },
): Promise<Record<string, number>> {
  // Both have done each thing once before they are timed.
  await contender.newProject();
  await contender.importCsv(files.small);
  await contender.exportAs("csv");

  await contender.newProject();
  const [stored, importing] = await timed(() => contender.importCsv(files.large));
  expectAll("Imported", stored, pairs);
  const rates: Record<string, number> = { "import CSV": pairs / importing };
  for (const format of ["csv", "json"] as const) {
    const [file, exporting] = await timed(() => contender.exportAs(format));
    expectAll("Exported", rowsIn(format, file.toString()), pairs);
    rates[`export ${format.toUpperCase()}`] = pairs / exporting;
  }

  const annotators = await contender.annotators();
  async function work(forSeconds: number): Promise<number> {
    let cycles = 0;
    const end = performance.now() + 1000 * forSeconds;
    await Promise.all(
      annotators.map(async (cycle) => {
        for (; performance.now() < end; cycles++) await cycle();
      }),
    );
    return cycles;
  }
  const warmUp = await work(warmUpSeconds);
  const [cycles, working] = await timed(() => work(seconds));
  expectAll("Answers stored", await contender.storedAnswers(), warmUp + cycles);
  return { ...rates, "annotate cycle": cycles / working };
}

await onScratchDatabase(async (folder) => {
  async function fileOf(count: number): Promise<Buffer> {
    await writePairs(join(folder, "pairs.csv"), count);
    return readFileSync(join(folder, "pairs.csv"));
  }
  const files = { small: await fileOf(500), large: await fileOf(pairs) };
  const run = (contender: Contender): Promise<Record<string, number>> =>
    measure(contender, files).finally(contender.stop);
  const python = process.env.LABEL_STUDIO_PYTHON;
  const ours = await run(await implicata());
  const theirs = python
    ? await run(await labelStudio(python, process.env.TEST_DATABASE_URL ?? "", folder, people))
    : {};
  if (!python) console.error("Set LABEL_STUDIO_PYTHON to measure Label Studio too.");
  const rows = Object.entries(ours).map(([name, rate]) => {
    const peer = theirs[name];
    return [name, rate.toFixed(1), peer?.toFixed(1) ?? "", peer ? (rate / peer).toFixed(1) : ""];
  });
  console.log(textTable([["a second", "Implicata", "Label Studio", "times as fast"], ...rows]));
});
