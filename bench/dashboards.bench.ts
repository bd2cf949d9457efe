// Opens each dashboard over 100,000 ratings in a freshly started app, over HTTP, while an annotator keeps claiming a task.
// It uses the embedded database, and also a scratch one on the server at TEST_DATABASE_URL, if that is set.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { textTable } from "@/lib/cli/text-table";
import { insertAnchorSample } from "@/lib/features/anchors/insert-anchor-sample";
import { importRatings } from "@/lib/features/calibration/import-ratings";
import { readConfig } from "@/lib/server/config";
import { openRuntime } from "@/lib/server/open-runtime";
import { hashPassword } from "@/lib/server/passwords";
import { db, transaction } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { scratchDatabase } from "@/test/support/scratch-database";
import { type Filled, fillProject, type Shape } from "./large-project";
import { runningApp, signInTo } from "./running-app";
import { ratingsCsv, simulatedRatings } from "./simulated-ratings";

/** `page` adds what the scene needs, and gives the path to open within the project. */
type Scene = { name: string; shape: Shape; page: (filled: Filled) => Promise<string> };

/** `before` is SQL to run while the app is stopped. */
type Opening = { name: string; waitMs: number; before?: string };

/** Each is the first opening of a new start. They follow each other on one database. */
const openings: Opening[] = [
  { name: "never worked out", waitMs: 0 },
  // The app prepares its large dashboards from 15 seconds after its start.
  { name: "prepared by the app", waitMs: 35_000, before: `DELETE FROM "KeptWork"` },
  { name: "just after a restart", waitMs: 0 },
  {
    name: "a restart, and scores changed",
    waitMs: 0,
    before: `UPDATE "Assignment" SET "counted" = false WHERE "id" IN (
      SELECT DISTINCT ON (a."sampleId") g."assignmentId" FROM "Rating" g JOIN "Anchor" a ON a."id" = g."anchorId")`,
  },
];

const password = "a password for the benchmark";

/** Two linguists score every reply, near the judge's score. */
async function anchorEveryReply({ projectId }: Filled): Promise<string> {
  const sample = await transaction(async (tx) => {
    const runIds = (await tx.run.findMany()).map(({ id }) => id);
    const { id } = await insertAnchorSample(tx, { projectId, runIds, size: 100_000, seed: 2, overlap: 2 });
    await tx.$executeRaw`ANALYZE`;
    await tx.$executeRaw`
      WITH tasks AS (
        UPDATE "Task" t SET "taken" = 2, "answered" = 2, "open" = false FROM "Anchor" a
        WHERE a."id" = t."anchorId" AND a."sampleId" = ${id}::uuid RETURNING t."id", t."anchorId", a."outputId"),
      answers AS (
        INSERT INTO "Assignment" ("id", "taskId", "userId", "state", "counted", "expiresAt", "submittedAt")
        SELECT gen_random_uuid(), t."id", m."userId", 'submitted', true, now(), now()
        FROM tasks t, "Membership" m WHERE m."role" = 'linguist' ORDER BY random() RETURNING *)
      INSERT INTO "Rating" ("criterion", "rubricVersion", "rater", "raterKind", "score", "blind", "outputId", "rubricId", "assignmentId", "anchorId")
      SELECT g."criterion", '1', w."userId", 'human', least(5, greatest(1, round(g."score" + 2.4 * (random() - 0.5)))), true,
             t."outputId", g."rubricId", w."id", t."anchorId"
      FROM answers w JOIN tasks t ON t."id" = w."taskId" JOIN "Rating" g ON g."outputId" = t."outputId" AND g."raterKind" = 'judge'
      ORDER BY w."id"`;
    return id;
  });
  return `calibration?source=${sample}`;
}

async function importFile({ actor, projectId }: Filled): Promise<string> {
  const study = { items: 1250, outputsAnItem: 5, criteria: 4, judges: 1, people: 3 };
  const bytes = new TextEncoder().encode(ratingsCsv(simulatedRatings(study, seededRandom(1)), true));
  return `calibration?source=${(await importRatings(actor, { projectId, bytes, fileName: "ratings.csv" })).setId}`;
}

const gap = async ({ runId }: Filled): Promise<string> => `gap?run=${runId}`;

const scenes: Scene[] = [
  {
    name: "calibration, an imported file",
    shape: { pairs: 100, models: 1, companions: false },
    page: importFile,
  },
  {
    name: "calibration, 8,400 anchors",
    shape: { pairs: 4200, models: 2, companions: false },
    page: anchorEveryReply,
  },
  { name: "gap, 5 systems on 5,000 pairs", shape: { pairs: 5000, models: 4, companions: true }, page: gap },
  {
    name: "gap, 1 system on 25,000 pairs",
    shape: { pairs: 25_000, models: 1, companions: false },
    page: gap,
  },
];

async function prepare(
  env: Record<string, string | undefined>,
  { shape, page }: Scene,
): Promise<{ projectId: string; path: string }> {
  const close = await openRuntime(readConfig(env));
  try {
    const filled = await fillProject(shape);
    const { projectId, actor } = filled;
    const passwordHash = await hashPassword(password);
    await db().user.update({ where: { id: actor.userId }, data: { passwordHash } });
    const memberships = { create: { projectId, role: "annotator" } } as const;
    await db().user.create({
      data: { name: "Annotator", email: "annotator@example.org", passwordHash, memberships },
    });
    const path = await page(filled);
    await db().$executeRaw`VACUUM ANALYZE`;
    return { projectId, path };
  } finally {
    await close();
  }
}

async function execute(env: Record<string, string | undefined>, sql: string): Promise<void> {
  const close = await openRuntime(readConfig(env));
  await db().$executeRawUnsafe(sql).finally(close);
}

/** Milliseconds until the page's first figure has arrived, and until all of it has, and whether it was an earlier one. */
async function open(url: string, cookie: string): Promise<{ values: number; whole: number; dated: boolean }> {
  const start = performance.now();
  let [text, values] = ["", 0];
  for await (const chunk of (await fetch(url, { headers: { cookie } })).body ?? []) {
    if (values > 0) continue;
    text += Buffer.from(chunk).toString();
    if (text.includes("<data value=")) values = performance.now() - start;
  }
  if (values === 0) throw new Error(`${url} shows no figure`);
  return { values, whole: performance.now() - start, dated: text.includes("data-seconds-ago") };
}

async function measure(url: string, projectId: string, path: string): Promise<string[]> {
  const admin = await signInTo(url, "admin@example.org", password);
  const headers = {
    cookie: await signInTo(url, "annotator@example.org", password),
    "content-type": "application/json",
  };
  async function claim(): Promise<number> {
    const start = performance.now();
    const response = await fetch(`${url}/api/v1/projects/${projectId}/assignments`, {
      method: "POST",
      headers,
      body: '{"kind":"validate"}',
    });
    if (!(await response.json()).task) throw new Error("The annotator got no task");
    return performance.now() - start;
  }
  // An admin comes to a dashboard from some other page, and an annotator is already at work.
  await (await fetch(`${url}/projects/${projectId}/settings`, { headers: { cookie: admin } })).text();
  for (let count = 0; count < 10; count++) await claim();
  const alone = await claim();

  const waits: number[] = [];
  let busy = true;
  const annotator = (async () => {
    for (; busy; await sleep(200)) waits.push(await claim());
  })();
  const { values, whole, dated } = await open(`${url}/projects/${projectId}/${path}`, admin);
  busy = false;
  await annotator;
  waits.sort((a, b) => a - b);
  const times = [values, whole, alone, waits[waits.length >> 1] ?? 0, waits.at(-1) ?? 0];
  return [dated ? "earlier" : "current", ...times.map((time) => time.toFixed(0))];
}

const rows = [
  [
    "database",
    "dashboard",
    "opened",
    "opens on",
    "figures (ms)",
    "all fresh",
    "a claim alone",
    "meanwhile, median",
    "worst",
  ],
];
for (const serverUrl of new Set([undefined, process.env.TEST_DATABASE_URL])) {
  for (const scene of scenes.filter(({ name }) => name.includes(process.argv[3] ?? ""))) {
    const folder = mkdtempSync(join(tmpdir(), "implicata-bench-"));
    const scratch = serverUrl ? await scratchDatabase(serverUrl) : null;
    const env = { IMPLICATA_DATA_DIR: folder, DATABASE_URL: scratch?.url };
    try {
      const { projectId, path } = await prepare(env, scene);
      for (const { name, waitMs, before } of openings) {
        if (before) await execute(env, before);
        const app = await runningApp(env);
        const figures = await sleep(waitMs)
          .then(() => measure(app.url, projectId, path))
          .finally(app.stop);
        rows.push([serverUrl ? "server" : "embedded", scene.name, name, ...figures]);
        console.error(rows.at(-1)?.join("  "));
      }
    } finally {
      await scratch?.drop();
      rmSync(folder, { recursive: true });
    }
  }
}
console.log(textTable(rows));
