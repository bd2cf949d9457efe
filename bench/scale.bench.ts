// `npm run bench -- scale [SMALL LARGE]` times a claim and the opening of each list, over HTTP, in projects of two sizes
// on the server at TEST_DATABASE_URL. A size is the number of validation tasks, and also of the judge's ratings.

import { setTimeout as sleep } from "node:timers/promises";
import { textTable } from "@/lib/cli/text-table";
import { found } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { clientOf, send } from "./api-client";
import { type Filled, fillProject, insertNumberedPairs } from "./large-project";
import { runningApp } from "./running-app";
import { labEnv, onScratchDatabase } from "./scratch-lab";
import { addMembers, cookieOf } from "./simulated-crowd";

const [small = 100_000, large = 1_000_000] = process.argv.slice(3).map(Number);
const answersAPerson = 500;
const repeats = 41;

/** A quarter of the pairs are validated, released, run and judged. The rest wait. The crowd grows with the work. */
async function fill(size: number): Promise<Filled> {
  const filled = await fillProject({ pairs: size / 4, models: 1, companions: false });
  const { projectId } = filled;
  const crowd = await addMembers(projectId, Math.ceil(size / 2 / answersAPerson));
  await db().$executeRaw`
    UPDATE "Assignment" a SET "userId" = (${crowd.map(({ userId }) => userId)}::uuid[])[1 + o."n" % ${crowd.length}::int]
    FROM (SELECT "id", row_number() OVER (ORDER BY "taskId") AS "n" FROM "Assignment" WHERE "blindAnswer" IS NOT NULL) o WHERE o."id" = a."id"`;
  await db().$executeRaw`
    INSERT INTO "Vote" ("assignmentId", "natural", "halvesMatch", "comment")
    SELECT "id", random() < 0.9, true, '' FROM "Assignment" WHERE "blindAnswer" IS NOT NULL`;
  await db()
    .$executeRaw`UPDATE "Task" SET "open" = false, "taken" = 2, "answered" = 2 WHERE "kind" = 'validate'`;
  await transaction((tx) => insertNumberedPairs(tx, projectId, size / 4, (size * 3) / 4), 60);
  await db().$executeRaw`VACUUM ANALYZE`;
  await db().$executeRaw`CHECKPOINT`;
  return filled;
}

/** Each gives the milliseconds that it took. */
type Steps = Map<string, () => Promise<number>>;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function stepsOf(url: string, { actor, projectId, runId }: Filled): Promise<Steps> {
  const { userId } = await db().assignment.findFirstOrThrow({ where: { vote: { natural: true } } });
  const annotator = clientOf(url, await cookieOf({ userId, sessionVersion: actor.sessionVersion }));
  async function claim(): Promise<number> {
    const asking = annotator("POST /projects/{projectId}/assignments", { projectId, kind: "validate" });
    const milliseconds = await timed(() => asking);
    // So that each claim has to find a task.
    await annotator("POST /projects/{projectId}/released-assignments", {
      projectId,
      assignmentIds: [found((await asking).task).assignmentId],
    });
    return milliseconds;
  }

  const headers = { cookie: await cookieOf(actor) };
  const opening = (path: string) => (): Promise<number> =>
    timed(async () => {
      const page = await send(`${url}/projects/${projectId}${path}`, { headers });
      // A page that fails after its first bytes still has the status 200.
      if (page.includes("data-dgst")) throw new Error(`The page at ${path} failed.`);
    });
  // The app works these out once, in the background, which would otherwise share the cores with what is timed.
  const admin = clientOf(url, headers.cookie);
  await admin("GET /projects/{projectId}/runs/{runId}/gap", { projectId, runId });
  while ((await admin("GET /projects/{projectId}/people", { projectId })).estimatedSecondsAgo === null)
    await sleep(2000);

  const { id: releaseId } = await db().release.findFirstOrThrow();
  const lists =
    "pairs releases runs quality members anchors gold reported rounds campaigns templates mining experiments export audit";
  return new Map([
    ["claiming a task", claim],
    ["overview", opening("")],
    ...lists.split(" ").map((name) => [name, opening(`/${name}`)] as const),
    ["accepted pairs", opening("/pairs?status=accepted")],
    ["a release", opening(`/releases/${releaseId}`)],
    ["a run's outputs", opening(`/runs/${runId}`)],
    ["a person", opening(`/quality/${userId}`)],
    ["a search of the pairs' text", opening("/pairs?q=Situation+1234.")],
  ]);
}

function withProject(size: number, work: (steps: Steps) => Promise<void>): Promise<void> {
  return onScratchDatabase(async (_, reopen) => {
    const filled = await fill(size);
    console.error(
      `Stored ${await db().task.count({ where: { kind: "validate" } })} tasks and ${filled.ratings} ratings.`,
    );
    const { url, stop } = await runningApp(labEnv());
    await stepsOf(url, filled)
      .then((steps) => reopen(() => work(steps)))
      .finally(stop);
  });
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

/** The two take turns, so that whatever else the machine does falls on both alike. */
async function compare(inSmall: Steps, inLarge: Steps): Promise<void> {
  const rows = [["ms", "small", "large", "ratio", "first, small", "first, large"]];
  for (const [name, step] of inSmall) {
    const [few, many]: [number[], number[]] = [[], []];
    for (let repeat = 0; repeat < repeats; repeat++) {
      few.push(await step());
      many.push(await found(inLarge.get(name))());
    }
    rows.push([
      name,
      median(few).toFixed(1),
      median(many).toFixed(1),
      (median(many) / median(few)).toFixed(2),
      ...[few, many].map(([first = 0]) => first.toFixed(0)),
    ]);
  }
  console.log(textTable(rows));
}

await withProject(large, (inLarge) => withProject(small, (inSmall) => compare(inSmall, inLarge)));
