// 100 simulated workers, 30 of them bad, write and validate pairs through the HTTP API: once with quality control, and
// once by plain majority vote. `npm run bench -- crowd [SEED...]` uses the server at TEST_DATABASE_URL if that is set.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { textTable } from "@/lib/cli/text-table";
import { seededRandom } from "@/lib/stats/random";
import { scratchDatabase } from "@/test/support/scratch-database";
import { signUp } from "./api-client";
import { gather, type Night, work } from "./crowd-night";
import { type Kind, kinds, World } from "./crowd-world";
import { runningApp } from "./running-app";

const target = { good: 0.97, honestPaused: 0.05 };

async function allPages<Row>(
  page: (page: number) => Promise<{ rows: Row[]; total: number }>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let number = 1; ; number++) {
    const next = await page(number);
    rows.push(...next.rows);
    if (rows.length >= next.total) return rows;
  }
}

const people = ({ admin, projectId }: Night) =>
  allPages((page) => admin("GET /projects/{projectId}/people", { projectId, page }));

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

type Outcome = { good: number; honestPaused: number; row: string[] };

async function outcome(night: Night, adjudicated: number): Promise<Outcome> {
  const { admin, projectId, world, members } = night;
  const pairs = await allPages((page) => admin("GET /projects/{projectId}/pairs", { projectId, page }));
  const isGood = ({ excerpt }: { excerpt: string }): boolean => world.truthOf(excerpt).quality === "good";
  const accepted = pairs.filter(({ status }) => status === "accepted");
  const everyone = await people(night);
  const stopped = new Set(everyone.filter(({ state }) => state !== "active").map(({ userId }) => userId));
  const stoppedOf = (kind: Kind): number =>
    members.filter((member) => member.kind === kind && stopped.has(member.userId)).length;
  const good = accepted.filter(isGood).length / accepted.length;
  const row = [
    pairs.length,
    accepted.length,
    percent(good),
    percent(accepted.filter(isGood).length / pairs.filter(isGood).length),
    pairs.filter(({ status }) => status === "pending").length,
    everyone.reduce((sum, { answers }) => sum + answers, 0) - adjudicated,
    adjudicated,
    ...(Object.keys(kinds) as Kind[]).map((kind) => `${stoppedOf(kind)}/${kinds[kind]}`),
  ];
  return { good, honestPaused: stoppedOf("honest") / kinds.honest, row: row.map(String) };
}

/** The admin knows nothing of the truth, and rejects whoever the rules have paused. Returns how many. */
async function rejectPaused(night: Night): Promise<number> {
  const paused = (await people(night)).filter(({ state }) => state === "paused");
  for (const { userId } of paused) {
    const input = { projectId: night.projectId, userId, state: "rejected" } as const;
    await night.admin("PUT /projects/{projectId}/people/{userId}/standing", input);
  }
  return paused.length;
}

const seeds = process.argv.length > 3 ? process.argv.slice(3) : ["1"];
const dataDir = mkdtempSync(join(tmpdir(), "implicata-crowd-"));
const database = process.env.TEST_DATABASE_URL ? await scratchDatabase(process.env.TEST_DATABASE_URL) : null;
const app = await runningApp({ IMPLICATA_DATA_DIR: dataDir, DATABASE_URL: database?.url ?? "" });
const rows: string[][] = [];
try {
  const { call: admin } = await signUp(app.url, app.ownerLink?.split("/").at(-1) ?? "", "owner");
  for (const seed of seeds) {
    const record = (method: string, { row }: Outcome): void => {
      rows.push([seed, method, ...row]);
      console.error(rows.at(-1)?.join("  "));
    };
    const night = await gather(app.url, admin, new World(seededRandom(seed)), true, `guarded ${seed}`);
    let adjudicated = await work(night);
    record("rules alone", await outcome(night, adjudicated));
    while ((await rejectPaused(night)) > 0) adjudicated += await work(night);
    const end = await outcome(night, adjudicated);
    record("then rejecting the paused", end);
    if (end.good < target.good || end.honestPaused > target.honestPaused) process.exitCode = 1;

    const plain = await gather(app.url, admin, new World(seededRandom(seed)), false, `plain ${seed}`);
    record("plain majority vote", await outcome(plain, await work(plain)));
  }
} finally {
  await app.stop();
  await database?.drop();
  rmSync(dataDir, { recursive: true });
}
const header = [
  "seed",
  "method",
  "written",
  "accepted",
  "truly good",
  "good ones kept",
  "undecided",
  "votes",
  "adjudicated",
];
console.log(textTable([[...header, ...Object.keys(kinds).map((kind) => `stopped: ${kind}`)], ...rows]));
