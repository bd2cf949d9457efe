import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { db, runtime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { endpointCall } from "./call-endpoint";
import { Places } from "./places";

const never = new AbortController().signal;
setMaxListeners(0, never);

test("processes share an endpoint's calls at once, and a latecomer gets some before the first is done", async () => {
  const { endpointId } = await addEndpoint(await modelServer(), { concurrency: 6 });
  const order = [];
  const inFlight = { now: 0, most: 0 };
  function asAProcess(name, calls) {
    const places = new Places(endpointId, runtime());
    async function call() {
      order.push(name);
      inFlight.most = Math.max(inFlight.most, ++inFlight.now);
      await sleep(100);
      inFlight.now--;
    }
    return Promise.all(Array.from({ length: calls }, () => places.run(6, call, never)));
  }
  const first = asAProcess("first", 200);
  await expect.poll(() => order.length).toBeGreaterThan(0);
  await Promise.all([first, asAProcess("second", 20), asAProcess("third", 20)]);
  expect(inFlight.most).toBe(6);
  expect(Math.max(order.indexOf("second"), order.indexOf("third"))).toBeLessThan(order.lastIndexOf("first"));
  await expect.poll(() => db().endpointShare.count({ where: { endpointId } })).toBe(0);
});

test("a dead process's places come free with its lease, and a call that waits for them can be cancelled", async () => {
  const { endpointId } = await addEndpoint(await modelServer(), { concurrency: 2 });
  await db().endpointShare.create({
    data: { endpointId, holder: endpointId, places: 2, heldUntil: new Date(Date.now() + 60_000) },
  });
  const places = new Places(endpointId, runtime());
  await expect(places.run(2, async () => "made", AbortSignal.timeout(600))).rejects.toMatchObject({
    name: "TimeoutError",
  });
  await db().endpointShare.updateMany({ where: { holder: endpointId }, data: { heldUntil: new Date(0) } });
  expect(await places.run(2, async () => "made", never)).toBe("made");
});

test("a call books as much of the minute as the tokens that it may use", async () => {
  const { endpointId: id } = await addEndpoint(await modelServer(), {
    tokensPerMinute: 1000,
    requestsPerMinute: 600,
  });
  const began = Date.now();
  const request = {
    messages: [{ role: "user", content: "冷".repeat(100) }],
    decoding: { maxTokens: 400, temperature: 0 },
  };
  await endpointCall(await db().endpoint.findUnique({ where: { id } }), { tries: 1 })(request);
  const { nextCallAt } = await db().endpoint.findUnique({ where: { id } });
  expect(nextCallAt.getTime()).toBeGreaterThanOrEqual(began + 29_900);
  expect(nextCallAt.getTime()).toBeLessThanOrEqual(Date.now() + 30_100);
});
