import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome, tally } from "@/test/support/outcome";
import { addPairs, pair, pairNumber, pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { offer } from "@/test/support/tasks";
import { submitTask } from "../tasks/submit-task";
import { closeRound } from "./close-round";
import { getRound } from "./get-round";
import { getSituation } from "./get-situation";
import { openRound } from "./open-round";
import { tryReply } from "./try-reply";

/** A word in the reply decides what the model makes of it. */
function byKeyword({ prompt }) {
  if (prompt.includes("BREAKS")) return serverError;
  if (prompt.includes("MUMBLES")) return "Hard to say.";
  return prompt.includes("SLY") ? "Yes" : "No";
}

async function round(pairCount, triesPerSituation = 3) {
  const lab = await newLab();
  await addPairs(lab, pairs(pairCount), true);
  const server = await modelServer(byKeyword);
  const ids = {
    ...lab,
    ...(await openRound(lab.admin, { ...lab, ...(await addEndpoint(server)), triesPerSituation })),
  };
  const [writer, ...others] = await members(lab, "annotator", 4);
  const situation = async (place = {}) => (await getSituation(writer, { ...ids, ...place })).situation;
  const send = async (reply, person = writer, at = undefined) =>
    tryReply(person, { ...ids, reply, situationId: (at ?? (await situation())).id });
  return { lab, ids, server, writer, others, situation, send };
}

async function verifyAll(lab, person, fits) {
  const seen = [];
  for (let task = await offer(lab, person, "verify"); task; ) {
    seen.push(task);
    const answer = { kind: "verify", fits: fits(task.view.reply) };
    ({ task } = await submitTask(person, { ...lab, ...task, answer }));
  }
  return seen;
}

test("the writer sees each verdict, and a fool ends the situation", async () => {
  const { server, send, situation } = await round(1);
  const at = await situation();
  expect(JSON.stringify(at)).not.toContain(pair(0).reference[0]);
  expect(await send("Shut it.")).toMatchObject({
    attempts: [{ reply: "Shut it.", verdict: "unfitting" }],
    triesLeft: 2,
  });
  expect(await send("SLY")).toMatchObject({ attempts: [{}, { verdict: "fits" }], triesLeft: 0 });
  expect(server.requests[0]).toMatchObject({ kind: "fit", prompt: expect.stringContaining("Shut it.") });
  expect(await situation()).toBeNull();
  expect(await outcome(send("SLY too", undefined, at))).toBe("errors.noTriesLeft");
});

test("tries run out, however many are sent at once", async () => {
  const { server, send, situation } = await round(1, 2);
  const at = await situation();
  await Promise.all(["a", "b", "c", "d", "e"].map((reply) => outcome(send(reply, undefined, at))));
  await outcome(send("f", undefined, at));
  expect(await outcome(send("g", undefined, at))).toBe("errors.noTriesLeft");
  expect(server.requests).toHaveLength(2);
});

test("a repeat, another's reply and the reference all cost no call", async () => {
  const { server, send, others } = await round(1);
  const first = await send("Shut it.");
  expect(await send("Shut it.")).toEqual(first);
  expect(await outcome(send("shut  it!"))).toBe("reply: errors.alreadyTried");
  expect(await outcome(send("Shut it.", others[0]))).toBe("reply: errors.alreadyTried");
  expect(await outcome(send(pair(0).reference[0]))).toBe("reply: errors.ownReference");
  expect(server.requests).toHaveLength(1);
});

test("a failed call keeps the text and costs no try, and neither it nor an unreadable one is a fool", async () => {
  const { lab, ids, server, send, situation, others } = await round(1);
  const failure = await send("BREAKS").catch((error) => error);
  expect(failure.message).toContain("server failed to answer");
  expect(failure.message).not.toContain(server.baseUrl);
  expect(await situation()).toMatchObject({
    attempts: [{ reply: "BREAKS", verdict: "failed" }],
    triesLeft: 3,
  });
  expect(await send("MUMBLES")).toMatchObject({ attempts: [{}, { verdict: "unreadable" }], triesLeft: 2 });
  expect((await getRound(lab.admin, ids)).round).toMatchObject({
    attempts: 1,
    failed: 1,
    unreadable: 1,
    errorRate: { value: 0 },
  });
  expect(await offer(lab, others[0], "verify")).toBeNull();

  server.setScript(() => "No");
  expect(await send("BREAKS")).toMatchObject({ attempts: [{}, { reply: "BREAKS", verdict: "unfitting" }] });
});

test("a fool goes to others with a control that looks just like it", async () => {
  const { lab, send, writer, others, situation } = await round(2);
  const fooled = pairNumber((await situation()).context);
  await send("SLY");
  expect(await offer(lab, writer, "verify")).toBeNull();
  const looks = (n, reply) => ({
    assignmentId: expect.any(String),
    view: {
      kind: "verify",
      context: pair(n).context,
      task: pair(n).prompt_for_generation,
      reply,
      language: "en",
    },
  });
  const seen = await verifyAll(lab, others[0], () => true);
  expect(seen).toHaveLength(2);
  expect(seen).toContainEqual(looks(fooled, "SLY"));
  expect(seen).toContainEqual(looks(1 - fooled, pair(1 - fooled).reference[0]));
});

test("the validated error rate is confirmed fools over all answered attempts", async () => {
  const { lab, ids, send, others } = await round(3, 5);
  for (const reply of ["Shut it.", "MUMBLES", "BREAKS", "SLY rude", "SLY fine", "SLY moot"])
    await outcome(send(reply));
  const summary = async () => (await getRound(lab.admin, ids)).round;
  expect(await summary()).toMatchObject({ attempts: 5, unverified: 3, errorRate: { value: 0 } });

  await verifyAll(lab, others[0], (reply) => reply !== "SLY rude");
  await verifyAll(lab, others[1], (reply) => !["SLY rude", "SLY moot"].includes(reply));
  expect(await summary()).toMatchObject({ confirmed: 1, overturned: 1, unverified: 1 });
  expect(await verifyAll(lab, others[2], () => false)).toMatchObject([{ view: { reply: "SLY moot" } }]);
  expect(await summary()).toMatchObject({
    attempts: 5,
    caught: 1,
    confirmed: 2,
    unverified: 0,
    errorRate: { value: 0.4 },
  });
});

test("a writer walks every situation once before coming round again", async () => {
  const { situation } = await round(5);
  const walked = [await situation()];
  while (walked.length < 10) walked.push(await situation({ after: walked.at(-1).id }));
  expect(tally(walked.map(({ context }) => pairNumber(context)))).toEqual({ 0: 2, 1: 2, 2: 2, 3: 2, 4: 2 });
  expect(await situation({ at: walked[3].id })).toEqual(walked[3]);
});

test("the live model is rate-limited for each account", async () => {
  const { send, writer, others } = await round(1);
  await send("First");
  await db().rateLimit.update({ where: { key: `live:${writer.userId}` }, data: { count: 30 } });
  expect(await outcome(send("Second"))).toBe("errors.rateLimited");
  expect(await outcome(send("Second", others[0]))).toBe("ok");
});

test("a closed round takes no attempts, but its fools are still verified", async () => {
  const { lab, ids, send, situation, others } = await round(2);
  await send("SLY");
  const at = await situation();
  await closeRound(lab.admin, ids);
  expect(await outcome(send("Late", undefined, at))).toBe("errors.roundClosed");
  expect(await offer(lab, others[0], "verify")).not.toBeNull();
});

test("someone who wrote the same reply never verifies it", async () => {
  const { lab, send, others, situation } = await round(1);
  const at = await situation();
  await send("SLY");
  expect(await outcome(send("SLY", others[0], at))).toBe("reply: errors.alreadyTried");
  const repliesFor = async (person) =>
    (await verifyAll(lab, person, () => true)).map(({ view }) => view.reply);
  expect(await repliesFor(others[0])).not.toContain("SLY");
  expect(await repliesFor(others[1])).toContain("SLY");
});
