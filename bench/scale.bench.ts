// `npm run bench -- scale [SMALL LARGE]` times a claim and the opening of each list, over HTTP, in projects of two sizes
// on the server at TEST_DATABASE_URL. A size is the number of validation tasks, and also of the judge's ratings.

import { setTimeout as sleep } from "node:timers/promises";
import { textTable } from "@/lib/cli/text-table";
import { lockWork } from "@/lib/features/tasks/lock-work";
import { skipWork } from "@/lib/features/tasks/skip-work";
import { found } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { clientOf, send } from "./api-client";
import { type Filled, fillProject, insertNumberedPairs } from "./large-project";
import { runningApp } from "./running-app";
import { labEnv, onScratchDatabase } from "./scratch-lab";
import { addMembers, cookieOf } from "./simulated-crowd";

const sizes = process.argv.length > 3 ? process.argv.slice(3).map(Number) : [100_000, 1_000_000];
const answersAPerson = 500;
const repeats = 21;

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

type Timing = { first: number; median: number };

async function timing(step: () => Promise<unknown>, between?: () => Promise<unknown>): Promise<Timing> {
  const times: number[] = [];
  for (let repeat = 0; repeat <= repeats; repeat++) {
    const began = performance.now();
    await step();
    times.push(performance.now() - began);
    await between?.();
  }
  const [first = 0, ...later] = times;
  return { first, median: later.sort((a, b) => a - b)[repeats >> 1] ?? 0 };
}

async function measure(url: string, { actor, projectId, runId }: Filled): Promise<Map<string, Timing>> {
  const timings = new Map<string, Timing>();
  const { userId } = await db().assignment.findFirstOrThrow({ where: { vote: { natural: true } } });
  const annotator = clientOf(url, await cookieOf({ userId, sessionVersion: actor.sessionVersion }));
  let assignmentId = "";
  async function claim(): Promise<void> {
    const { task } = await annotator("POST /projects/{projectId}/assignments", {
      projectId,
      kind: "validate",
    });
    assignmentId = found(task).assignmentId;
  }
  // Each claim then takes a new task.
  const giveUp = (): Promise<void> =>
    transaction(async (tx) => skipWork(tx, await lockWork(tx, projectId, userId, assignmentId)));
  timings.set("claiming a task", await timing(claim, giveUp));

  const { id: releaseId } = await db().release.findFirstOrThrow();
  const pages = {
    ...{
      overview: "",
      pairs: "/pairs",
      "accepted pairs": "/pairs?status=accepted",
      releases: "/releases",
      "a release": `/releases/${releaseId}`,
    },
    ...{ runs: "/runs", "a run's outputs": `/runs/${runId}`, "a person": `/quality/${userId}` },
    ...Object.fromEntries(
      [
        "quality",
        "members",
        "anchors",
        "gold",
        "reported",
        "rounds",
        "campaigns",
        "templates",
        "mining",
        "experiments",
        "export",
        "audit",
      ].map((name) => [name, `/${name}`]),
    ),
    "a search of the pairs' text": "/pairs?q=Situation+1234.",
  };
  const headers = { cookie: await cookieOf(actor) };
  for (const [name, path] of Object.entries(pages)) {
    timings.set(
      name,
      await timing(async () => {
        const page = await send(`${url}/projects/${projectId}${path}`, { headers });
        // A page that fails after its first bytes still has the status 200.
        if (page.includes("data-dgst")) throw new Error(`The page of ${name} failed.`);
      }),
    );
  }
  return timings;
}

const results: Map<string, Timing>[] = [];
for (const size of sizes) {
  await onScratchDatabase(async () => {
    const filled = await fill(size);
    console.error(
      `Stored ${await db().task.count({ where: { kind: "validate" } })} tasks and ${filled.ratings} ratings.`,
    );
    const { url, stop } = await runningApp(labEnv());
    try {
      // The app works out a new run's dashboards once, which would otherwise share the cores with what is timed.
      await send(`${url}/api/v1/projects/${filled.projectId}/runs/${filled.runId}/gap`, {
        headers: { cookie: await cookieOf(filled.actor) },
      });
      await sleep(30_000);
      results.push(await measure(url, filled));
    } finally {
      await stop();
    }
  });
}

const [small, large] = [found(results[0]), found(results.at(-1))];
const rows = [...small].map(([name, before]) => {
  const after = found(large.get(name));
  return [
    name,
    ...[before.median, after.median].map((ms) => ms.toFixed(1)),
    (after.median / before.median).toFixed(2),
    ...[before.first, after.first].map((ms) => ms.toFixed(0)),
  ];
});
console.log(textTable([["ms", "small", "large", "ratio", "first, small", "first, large"], ...rows]));
