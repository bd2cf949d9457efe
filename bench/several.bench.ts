// `npm run bench -- several [PAIRS]`: two web processes and three workers share one database. Each annotator's requests go to
// the two in turn. Halfway, a web process gets SIGTERM with a request half sent, and so does every worker, while a new one starts.
// It needs Postgres's server programs.

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { type Call, clientOf, signUp } from "./api-client";
import { problemsIn, setScene, validate } from "./busy-lab";
import { ownPostgres } from "./own-postgres";
import { type RunningApp, runningApp } from "./running-app";
import { ended, labEnv, onScratchDatabase, workerProcess } from "./scratch-lab";

const pairs = Number(process.argv[3] ?? 1000);
const problems: string[] = [];

/** Stops the app between a request's head and its body, and returns the status that the request gets. */
async function stopMidRequest(app: RunningApp, cookie: string): Promise<number | undefined> {
  const headers = { cookie, "content-type": "application/json", expect: "100-continue" };
  const sending = request(`${app.url}/api/v1/projects`, { method: "POST", headers });
  await once(sending, "continue");
  const stopped = app.stop();
  await sleep(500);
  const [response]: IncomingMessage[] = await once(
    sending.end(JSON.stringify({ name: "Sent while it drained" })),
    "response",
  );
  response?.resume();
  if ((await stopped) !== 0) problems.push("a web process did not end well");
  return response?.statusCode;
}

const postgres = await ownPostgres();
process.env.TEST_DATABASE_URL = postgres.url;
await onScratchDatabase(async () => {
  const models = await startScriptedModelServer({ script: () => ({ delayMs: 100 }) });
  const first = await runningApp(labEnv(), "--no-worker");
  const [second, ...workers] = await Promise.all([
    runningApp(labEnv(), "--no-worker"),
    workerProcess(),
    workerProcess(),
    workerProcess(),
  ]);
  const stop = new AbortController();
  try {
    const owner = await signUp(second.url, found(second.ownerLink?.split("/").at(-1)), "Owner");
    const { projectId, crowd } = await setScene(first.url, owner, models.baseUrl, pairs);
    let [serving, sent] = [[first, second], 0];
    const inTurn =
      (cookie: string): Call =>
      (route, input) =>
        clientOf(found(serving[sent++ % serving.length]).url, cookie)(route, input);
    const acknowledged = new Map<string, string>();
    const working = Promise.all(
      crowd.map((cookie) => validate(inTurn(cookie), projectId, acknowledged, stop.signal)),
    );

    while (models.requests.length < 3 * pairs) await sleep(20);
    serving = [first];
    // Any of the three may be the one that holds the run.
    const leaving = [...workers];
    const [status] = await Promise.all([
      stopMidRequest(second, owner.cookie),
      workerProcess().then((relief) => workers.push(relief)),
      ...leaving.map((worker) => ended(worker)),
    ]);
    if (status !== 200) problems.push(`a request under way at SIGTERM got ${status}`);
    if (leaving.some(({ exitCode }) => exitCode !== 0)) problems.push("a worker did not end well");

    await working;
    while ((await db().run.count({ where: { status: "running" } })) > 0) await sleep(200);
    problems.push(...(await problemsIn(acknowledged)));
    const stored =
      (await db().output.count({ where: { status: "complete" } })) +
      (await db().judgeCall.count({ where: { status: "complete" } }));
    if (stored !== 6 * pairs) problems.push(`${stored} calls of ${6 * pairs} are stored`);
    const { concurrency } = await db().endpoint.findFirstOrThrow();
    const repeated = models.requests.length - stored;
    if (repeated > leaving.length * concurrency) problems.push(`${repeated} calls were made twice`);
    const answers = await db().vote.count({ where: { assignment: { task: { goldId: null } } } });
    if (answers !== 2 * pairs) problems.push(`${pairs} pairs got ${answers} answers`);
    console.log(
      `${acknowledged.size} answers. ${stored} calls stored, from ${models.requests.length} requests.`,
    );
  } finally {
    stop.abort();
    await Promise.all([first.stop(), second.stop(), ...workers.map((worker) => ended(worker))]);
    await models.close();
  }
}).finally(postgres.stop);
console.log(`Problems: ${problems.join("; ") || "none"}`);
if (problems.length > 0) process.exitCode = 1;
