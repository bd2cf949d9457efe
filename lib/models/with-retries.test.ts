import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type ScriptedModelServer, startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { openaiModel } from "./openai-model";
import { callWithRetries, maxBackOffMs, type RetryOptions } from "./with-retries";

let server: ScriptedModelServer;
beforeEach(async () => {
  server = await startScriptedModelServer();
});
afterEach(() => server.close());

function call(options: Partial<RetryOptions> = {}) {
  return callWithRetries(
    openaiModel({ baseUrl: server.baseUrl, model: "tiny", apiKey: null }),
    { messages: [{ role: "user", content: "Hello" }], decoding: { maxTokens: 5, temperature: 0 } },
    { tries: 4, baseDelayMs: 1, ...options },
  );
}

/** The first wait that a call announces. It is cancelled then, so the wait is never spent. */
async function firstWait(baseDelayMs: number): Promise<number> {
  const controller = new AbortController();
  const onBackOff = async (ms: number) => controller.abort(ms);
  return call({ baseDelayMs, onBackOff, signal: controller.signal }).then(
    () => Number.NaN,
    (reason) => reason,
  );
}

test("passing failures are tried again, and every retry passes the limiter", async () => {
  server.setScript(({ index }) => [{ status: 429 }, { drop: true }, "Hi"][index]);
  const beforeRetry = vi.fn(async () => {});
  expect(await call({ beforeRetry })).toMatchObject({ ok: true, reply: { text: "Hi" } });
  expect(beforeRetry).toHaveBeenCalledTimes(2);
});

test("an unreachable server is tried as often as allowed, with growing waits and none after the last", async () => {
  await server.close();
  const waits: number[] = [];
  const result = await call({ baseDelayMs: 8, onBackOff: async (ms) => void waits.push(ms) });
  expect(result).toMatchObject({ ok: false, failure: { kind: "unreachable" } });
  expect(waits).toHaveLength(3);
  expect(waits[0]).toBeLessThanOrEqual(8);
  expect(waits[2]).toBeGreaterThanOrEqual(16);
});

test.each([{ status: 401 }, { status: 400 }, { content: "" }])(
  "%j is not paid for twice",
  async (response) => {
    server.setScript(() => response);
    await call();
    expect(server.requests).toHaveLength(1);
  },
);

test("a wait that the server asks for is honoured, up to a cap", async () => {
  server.setScript(({ index }) => ({
    status: 429,
    headers: { "retry-after": index === 0 ? "20" : "86400" },
  }));
  expect(await firstWait(1)).toBeGreaterThanOrEqual(20_000);
  expect(await firstWait(1)).toBe(maxBackOffMs);
});

test("calls that fail together do not come back together", async () => {
  server.setScript(() => ({ status: 503 }));
  const waits = await Promise.all(Array.from({ length: 6 }, () => firstWait(30_000)));
  expect(new Set(waits).size).toBeGreaterThan(1);
});
