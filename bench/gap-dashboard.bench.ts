// Times the gap over 100,000 ratings, and the longest that a small request waits meanwhile.
// It uses the embedded database, and also a scratch one on the server at TEST_DATABASE_URL, if that is set.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { textTable } from "@/lib/cli/text-table";
import { getGap } from "@/lib/features/gap/get-gap";
import { listGapRuns } from "@/lib/features/gap/list-gap-runs";
import { getProject } from "@/lib/features/projects/get-project";
import { updateProject } from "@/lib/features/projects/update-project";
import { readConfig } from "@/lib/server/config";
import { openRuntime } from "@/lib/server/open-runtime";
import { scratchDatabase } from "@/test/support/scratch-database";
import { fillProject, type Shape } from "./gap-project";

const shapes: [string, Shape][] = [
  ["4 models and references", { pairs: 5000, models: 4, companions: true }],
  ["1 model and references", { pairs: 12_500, models: 1, companions: true }],
  ["1 model", { pairs: 25_000, models: 1, companions: false }],
];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(shape: Shape): Promise<string[]> {
  const { actor, projectId, runId, ratings } = await fillProject(shape);
  const open = async (): Promise<void> => {
    await listGapRuns(actor, { projectId });
    await getGap(actor, { projectId, runId });
  };
  // The embedded database's upkeep piles up behind the one long transaction that fills the project.
  for (let quick = 0; quick < 20; await sleep(100)) {
    quick = (await timed(() => getProject(actor, { projectId }))) < 30 ? quick + 1 : 0;
  }
  let [busy, worst] = [true, 0];
  const annotator = (async () => {
    for (; busy; await sleep(100))
      worst = Math.max(worst, await timed(() => getProject(actor, { projectId })));
  })();
  const before = process.cpuUsage();
  const first = await timed(open);
  const { user, system } = process.cpuUsage(before);
  const again = await timed(open);
  await updateProject(actor, { projectId, passScore: 3 });
  const changed = await timed(open);
  busy = false;
  await annotator;
  return [shape.pairs, ratings, first, (user + system) / 1000, again, changed, worst].map((figure) =>
    figure.toFixed(0),
  );
}

async function on(serverUrl: string | undefined, shape: Shape): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "implicata-bench-"));
  const scratch = serverUrl ? await scratchDatabase(serverUrl) : null;
  const close = await openRuntime(readConfig({ IMPLICATA_DATA_DIR: folder, DATABASE_URL: scratch?.url }));
  try {
    return await measure(shape);
  } finally {
    await close();
    await scratch?.drop();
    rmSync(folder, { recursive: true });
  }
}

// Filling a project takes minutes, so each is printed as it is done, and a number of pairs picks out one.
const only = process.argv[3];
for (const [name, shape] of shapes.filter(([, { pairs }]) => !only || String(pairs) === only)) {
  const rows = [
    ["database", "pairs", "ratings", "first (ms)", "its CPU", "again", "new pass score", "worst wait"],
  ];
  for (const serverUrl of new Set([undefined, process.env.TEST_DATABASE_URL])) {
    rows.push([serverUrl ? "server" : "embedded", ...(await on(serverUrl, shape))]);
  }
  console.log(`${name}\n${textTable(rows)}\n`);
}
