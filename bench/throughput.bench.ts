// `npm run bench -- throughput [PAIRS]`, on a scratch database on the server at TEST_DATABASE_URL.
// With INSPECT set to the path of Inspect's command, that does the same work.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { textTable } from "@/lib/cli/text-table";
import { hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { starterCriteria } from "@/lib/domain/starter/criteria";
import { saveEndpoint } from "@/lib/features/endpoints/save-endpoint";
import { estimateRuns } from "@/lib/features/runs/estimate-runs";
import { startRuns } from "@/lib/features/runs/start-runs";
import type { ChatRequest } from "@/lib/models/chat-model";
import { generationRequest } from "@/lib/models/prompts/generation";
import { understandingRequest } from "@/lib/models/prompts/understanding";
import { questionsOn } from "@/lib/models/strategies/for-pair";
import { db } from "@/lib/server/runtime";
import {
  asJsonLines,
  ended,
  numberedPairs,
  onScratchDatabase,
  releaseOf,
  scratchLab,
  workerProcess,
} from "./scratch-lab";

const pairs = numberedPairs(Number(process.argv[3] ?? 1700));
const calls = 6 * pairs.length;
const slots = 64;
const rows = [["latency", "run by", "seconds", "first to last call", "calls a second", "of the possible"]];

async function against(
  latencyMs: number,
  works: Record<string, (baseUrl: string) => Promise<() => Promise<unknown>>>,
): Promise<void> {
  const server = spawn(process.execPath, ["bench/slot-server.js", String(latencyMs)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const baseUrl = `http://127.0.0.1:${JSON.parse(String((await once(server.stdout, "data"))[0])).port}/v1`;
  try {
    for (const [name, prepare] of Object.entries(works)) {
      const work = await prepare(baseUrl);
      const began = performance.now();
      await work();
      const seconds = (performance.now() - began) / 1000;
      const seen = await (await fetch(baseUrl)).json();
      if (seen.calls !== calls) throw new Error(`${name} made ${seen.calls} calls, and not ${calls}`);
      const share = (calls * latencyMs) / slots / 1000 / seconds;
      const span = (seen.last - seen.first) / 1000;
      rows.push([
        `${latencyMs} ms`,
        name,
        seconds.toFixed(1),
        span.toFixed(1),
        (calls / seconds).toFixed(0),
        latencyMs ? `${(100 * share).toFixed(1)}%` : "",
      ]);
      console.error(rows.at(-1)?.join("  "));
    }
  } finally {
    await ended(server);
  }
}

function prompts(): object[] {
  const said = ({ messages }: ChatRequest): string => messages[0]?.content ?? "";
  return pairs
    .filter(hasUnderstanding)
    .filter(hasGeneration)
    .map((pair) => ({
      question: said(understandingRequest(pair, 0)),
      task: said(generationRequest(pair, { maxTokens: 150, temperature: 0.7 })),
      verdicts: questionsOn(pair, starterCriteria).map(({ about }) => said(about("REPLY"))),
    }));
}

await onScratchDatabase(async (folder) => {
  const lab = await scratchLab();
  const { actor, projectId } = lab;
  const releaseId = await releaseOf(lab, pairs);
  const command = (file: string, args: string[], env = {}): Promise<unknown> =>
    promisify(execFile)(file, args, { env: { ...process.env, ...env }, maxBuffer: 1e8 });

  /** From the request that starts it until it is marked finished, with the cache on. */
  async function stored(baseUrl: string): Promise<() => Promise<unknown>> {
    const { endpointId } = await saveEndpoint(actor, {
      ...{ name: baseUrl, baseUrl, model: "scripted", concurrency: slots },
      ...{ inputPrice: 1, outputPrice: 1 },
    });
    const input = { projectId, releaseId, endpointIds: [endpointId], judgeId: endpointId };
    // As the form does while it is being filled in.
    await estimateRuns(actor, input);
    return async () => {
      const [id = ""] = (await startRuns(actor, input)).runIds;
      while (await db().run.count({ where: { id, status: "running" } })) await sleep(100);
      const scores = await db().rating.count({ where: { output: { runId: id }, score: 4 } });
      if (scores !== 4 * pairs.length) throw new Error(`The run stored ${scores} scores`);
    };
  }

  async function evalCommand(baseUrl: string): Promise<() => Promise<unknown>> {
    const items = join(folder, "pairs.jsonl");
    writeFileSync(items, asJsonLines(pairs.map((pair) => ({ ...pair, answer: "B" }))));
    const flags = [
      "--model",
      "scripted",
      "--concurrency",
      String(slots),
      "--out",
      join(folder, "calls.jsonl"),
    ];
    return () => command(process.execPath, ["bin/implicata", "eval", items, "--base-url", baseUrl, ...flags]);
  }

  async function inspect(baseUrl: string): Promise<() => Promise<unknown>> {
    const env = { PROMPTS: join(folder, "prompts.jsonl"), BENCH_BASE_URL: baseUrl, BENCH_API_KEY: "none" };
    writeFileSync(env.PROMPTS, asJsonLines(prompts()));
    const flags = [
      "--max-connections",
      String(slots),
      "--display",
      "none",
      "--log-dir",
      folder,
      "--no-log-realtime",
    ];
    const args = ["eval", "bench/inspect-task.py", "--model", "openai-api/bench/scripted", ...flags];
    return () => command(process.env.INSPECT ?? "", args, env);
  }

  const worker = await workerProcess();
  try {
    // Three times, since runs differ by a point or two.
    for (const _ of [1, 2, 3]) await against(200, { "a stored run": stored });

    await against(0, {
      "a stored run": stored,
      "implicata eval": evalCommand,
      ...(process.env.INSPECT && { Inspect: inspect }),
    });
  } finally {
    await ended(worker);
  }
});
console.log(textTable(rows));
