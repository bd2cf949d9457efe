import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint } from "@/test/support/models";
import { outcome, tally } from "@/test/support/outcome";
import { round } from "@/test/support/rounds";
import { endpointCall } from "../endpoints/call-endpoint";
import { getRound } from "./get-round";
import { getSituation } from "./get-situation";

async function walk(situation, count) {
  const walked = [await situation()];
  while (walked.length < count) walked.push(await situation({ after: walked.at(-1).id }));
  return walked;
}

test("a writer's budget is exact, however many tries are sent at once", async () => {
  const { ids, server, send, situation, writer, others } = await round(8, { triesPerPerson: 3 });
  const sent = (await walk(situation, 8)).map((at) => outcome(send("Shut it.", writer, at)));
  expect(tally(await Promise.all(sent))).toEqual({ ok: 3, "errors.ownTriesSpent": 5 });
  expect(server.requests).toHaveLength(3);
  expect(await getSituation(writer, ids)).toEqual({ situation: null, ended: "ownTries" });
  expect(await send("Now.", others[0])).toMatchObject({ triesLeft: 2, ownTriesLeft: 2 });
});

test("a round's budget is exact across writers, and a failed call spends none of it", async () => {
  const { ids, server, send, situation, writer, others } = await round(4, { triesInAll: 5 });
  await outcome(send("BREAKS"));
  const sent = (await walk(situation, 4)).flatMap((at) =>
    [writer, ...others].map((person, n) => outcome(send(`Reply ${n}`, person, at))),
  );
  expect(tally(await Promise.all(sent))).toEqual({ ok: 5, "errors.roundTriesSpent": 11 });
  expect(server.requests).toHaveLength(6);
  expect(await getSituation(writer, ids)).toEqual({ situation: null, ended: "roundTries" });
});

test("an abandoned call gives its try back, and its late answer is not counted as well", async () => {
  const { lab, ids, server, send, others } = await round(1, { triesInAll: 1 });
  let answer = () => undefined;
  server.setScript(({ index }) =>
    index > 0
      ? "No"
      : new Promise((resolve) => {
          answer = () => resolve("Yes");
        }),
  );
  const slow = send("Slow");
  await vi.waitFor(() => expect(server.requests).toHaveLength(1));
  await db().attempt.updateMany({ where: { roundId: ids.roundId }, data: { askedAt: new Date(0) } });
  await send("Quick", others[0]);
  answer();
  await slow;
  expect((await getRound(lab.admin, ids)).round).toMatchObject({ attempts: 1, caught: 1, failed: 1 });
});

test("a live try goes ahead of a batch's waiting calls, and the endpoint's rate still holds", async () => {
  const { server, another } = await round(1);
  const { endpointId } = await addEndpoint(server, { requestsPerMinute: 120 });
  const { send, situation } = await another({ name: "Shared", endpointId });
  const at = await situation();
  const call = endpointCall(await db().endpoint.findUniqueOrThrow({ where: { id: endpointId } }), {
    tries: 1,
  });
  const request = {
    messages: [{ role: "user", content: "Batch" }],
    decoding: { maxTokens: 1, temperature: 0 },
  };
  const began = Date.now();
  const batch = Promise.all(Array.from({ length: 6 }, () => call(request)));
  await sleep(50);
  await send("Shut it.", undefined, at);
  await batch;
  // It is second, unless this machine is so busy that the batch's next moment came first.
  expect(server.requests.findIndex(({ kind }) => kind === "fit")).toBeLessThan(4);
  expect(Date.now() - began).toBeGreaterThan(6 * 500 - 50);
});
