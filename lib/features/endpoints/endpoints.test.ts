import { expect, onTestFinished, test } from "vitest";
import { db, runtime, setRuntime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairs } from "@/test/support/pairs";
import { owner } from "@/test/support/people";
import { labWithRelease, run } from "@/test/support/runs";
import { listOutputs } from "../runs/list-outputs";
import { deleteEndpoint } from "./delete-endpoint";
import { listEndpoints } from "./list-endpoints";
import { listProjectModels } from "./list-project-models";
import { saveEndpoint } from "./save-endpoint";
import { testConnection } from "./test-connection";

const apiKey = "sk-planted-0123456789";

async function everyStoredRow() {
  const tables = await db().$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
  const all = tables.map(({ tablename }) => `SELECT t::text FROM "${tablename}" t`).join(" UNION ALL ");
  return db().$queryRawUnsafe(all);
}

test("a key reaches its server, and is in no table and no result even when the server repeats it", async () => {
  const server = await modelServer(() => `You sent ${apiKey}`, apiKey);
  const lab = await labWithRelease(pairs(1));
  const model = await addEndpoint(server, { apiKey });
  const finished = await run(lab, model);
  expect(finished).toMatchObject({ status: "finished", failed: 0 });
  const refused = await run(lab, await addEndpoint(await modelServer(undefined, "another key"), { apiKey }));
  expect(refused.status).toBe("paused");

  const endpoints = await listEndpoints(lab.admin, {});
  expect(endpoints).toMatchObject([{ hasKey: true }, { hasKey: true }]);
  const results = JSON.stringify([
    endpoints,
    refused,
    await listProjectModels(lab.admin, lab),
    await listOutputs(lab.admin, { ...lab, runId: finished.id }),
    await testConnection(lab.admin, { ...model, apiKey: undefined }),
  ]);
  const rows = JSON.stringify(await everyStoredRow());
  expect(rows).toContain("You sent");
  expect(results + rows).not.toContain(apiKey);
  const stored = (await db().endpoint.findMany()).map(({ encryptedKey }) => encryptedKey);
  expect(new Set(stored).size).toBe(2);
  for (const encrypted of stored) expect(results).not.toContain(encrypted);
});

test("a failed connection test names its cause", async () => {
  const unknownModel = { status: 404, body: { error: { message: "model not found" } } };
  const server = await modelServer(({ model }) => (model === "scripted" ? "Hello" : unknownModel), apiKey);
  const good = { baseUrl: `${server.baseUrl}/chat/completions`, model: "scripted", apiKey };
  const check = async (changes) => testConnection(await owner(), { ...good, ...changes });
  expect(await check({})).toMatchObject({ reply: "Hello" });
  expect(await outcome(check({ apiKey: "sk-wrong" }))).toBe("models.keyWrong");
  expect(await outcome(check({ apiKey: null }))).toBe("models.keyMissing");
  await expect(check({ model: "absent" })).rejects.toThrow("has no model “absent”");
  const stopped = await modelServer();
  await stopped.close();
  await expect(check({ baseUrl: stopped.baseUrl })).rejects.toThrow(
    `No server answered at ${stopped.baseUrl}`,
  );
});

test("a stored key survives an edit, and never goes to a new origin", async () => {
  const [home, elsewhere] = [await modelServer(undefined, apiKey), await modelServer()];
  const admin = await owner();
  const model = { ...(await addEndpoint(home, { apiKey })), apiKey: undefined };
  await saveEndpoint(admin, { ...model, concurrency: 9 });
  expect(await outcome(testConnection(admin, model))).toBe("ok");

  const moved = { ...model, baseUrl: elsewhere.baseUrl };
  for (const call of [testConnection, saveEndpoint]) {
    expect(await outcome(call(admin, moved))).toBe("apiKey: errors.keyNeededForNewUrl");
  }
  await saveEndpoint(admin, { ...moved, apiKey: null });
  await testConnection(admin, moved);
  expect(elsewhere.requests).toHaveLength(1);
  expect(JSON.stringify(elsewhere.requests)).not.toContain(apiKey);
});

test("a key stored under another secret pauses a run, which says so", async () => {
  const server = await modelServer();
  const [lab, model] = [await labWithRelease(pairs(1)), await addEndpoint(server, { apiKey })];
  const before = runtime();
  setRuntime({ ...before, secret: "another secret" });
  onTestFinished(() => setRuntime(before));
  expect(await run(lab, model)).toMatchObject({
    status: "paused",
    problem: { message: { key: "errors.keyUnreadable" } },
  });
  expect(server.requests).toEqual([]);
});

test("an endpoint with results keeps its model and cannot be removed", async () => {
  const server = await modelServer();
  const [lab, used, unused] = [
    await labWithRelease(pairs(1)),
    await addEndpoint(server),
    await addEndpoint(server),
  ];
  await run(lab, used);
  expect(await outcome(saveEndpoint(lab.admin, { ...used, model: "other" }))).toBe(
    "model: errors.modelIsFixed",
  );
  expect(await outcome(deleteEndpoint(lab.admin, used))).toBe("errors.endpointInUse");
  expect(await outcome(saveEndpoint(lab.admin, { ...unused, name: used.name }))).toBe(
    "name: errors.nameTaken",
  );
  expect(await outcome(saveEndpoint(lab.admin, { ...unused, model: "other" }))).toBe("ok");
  expect(await outcome(deleteEndpoint(lab.admin, unused))).toBe("ok");
});
