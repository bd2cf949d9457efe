import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint } from "@/test/support/models";
import { outcome, tally } from "@/test/support/outcome";
import { pair, pairNumber, pairs } from "@/test/support/pairs";
import { round, verifyAll } from "@/test/support/rounds";
import { offer } from "@/test/support/tasks";
import { closeRound } from "./close-round";
import { explainAttempt } from "./explain-attempt";
import { getRound } from "./get-round";
import { listMyFools } from "./list-my-fools";

test("the writer sees each verdict, and a fool ends the situation", async () => {
  const { server, send, situation } = await round(1);
  const at = await situation();
  expect(JSON.stringify(at)).not.toContain(pair(0).reference[0]);
  expect(await send("Shut it.")).toMatchObject({
    attempts: [{ text: "Shut it.", verdict: "caught", confidence: null }],
    triesLeft: 2,
  });
  expect(await send("SLY")).toMatchObject({ attempts: [{}, { verdict: "fooled" }], triesLeft: 0 });
  expect(server.requests[0]).toMatchObject({ kind: "fit", prompt: expect.stringContaining("Shut it.") });
  expect(await situation()).toBeNull();
  expect(await outcome(send("SLY too", undefined, at))).toBe("errors.noTriesLeft");
});

test("tries run out, however many are sent at once", async () => {
  const { server, send, situation } = await round(1, { triesPerSituation: 2 });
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
    attempts: [{ text: "BREAKS", verdict: "failed" }],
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
  expect(await send("BREAKS")).toMatchObject({ attempts: [{}, { text: "BREAKS", verdict: "caught" }] });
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
  const { lab, ids, send, others } = await round(3, { triesPerSituation: 5 });
  for (const reply of ["Shut it.", "MUMBLES", "BREAKS", "SLY rude", "SLY fine", "SLY moot"])
    await outcome(send(reply));
  const summary = async () => (await getRound(lab.admin, ids)).round;
  expect(await summary()).toMatchObject({
    attempts: 5,
    unverified: 3,
    errorRate: { value: 0 },
    atMost: 0.6,
    triesPerFool: { value: null },
  });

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
    atMost: 0.4,
    // The inverse of Wilson's interval for 2 in 5, which is 0.1176 to 0.7693.
    triesPerFool: { value: 2.5, low: expect.closeTo(1.3, 2), high: expect.closeTo(8.5, 1) },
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

test("a fitting reply fools the model by being rejected, and counts when people say that it fits", async () => {
  const { lab, ids, send, others } = await round(2, { mode: "fitting" });
  expect((await send("SLY")).attempts).toMatchObject([{ verdict: "caught" }]);
  expect((await send("Brr.")).attempts).toMatchObject([{}, { verdict: "fooled" }]);
  await send("Shut it.");
  for (const person of others) await verifyAll(lab, person, (reply) => reply === "Brr.");
  const { attempts } = await getRound(lab.admin, { ...ids, outcome: "confirmed" });
  expect(attempts.rows).toMatchObject([{ text: "Brr." }]);
  expect((await getRound(lab.admin, ids)).round).toMatchObject({ attempts: 3, confirmed: 1, overturned: 1 });
});

test("a question fools the model when it chooses another option, and moving the key makes no new one", async () => {
  const { ask, send, server } = await round(1, { mode: "question" });
  expect((await ask("Who?", ["Ann", "Bo", "SLY Cy"], 2)).attempts).toMatchObject([
    { verdict: "caught", modelChoice: 2 },
  ]);
  expect(await outcome(ask("Who?", ["SLY Cy", "Ann", "Bo"], 1))).toBe("question.text: errors.alreadyTried");
  expect(await outcome(ask("Why?", ["Cold", "cold!"], 0))).toBe("question.options: forms.optionsRepeat");
  expect(await outcome(ask("Why?", ["Cold", "Hot"], 2))).toBe("question.answer: forms.answerMissing");
  expect(await outcome(send("A reply"))).toBe("errors.otherMode");
  expect((await ask("Why?", ["Cold", "SLY hot", "Wet"], 0)).attempts[1]).toMatchObject({
    verdict: "fooled",
    modelChoice: 1,
  });
  expect(server.requests).toHaveLength(2);
});

test("a fool cannot be sent again in a later round, nor a known verdict in the opposite mode", async () => {
  const { send, another } = await round(1);
  await send("Shut it.");
  await send("SLY");
  const [again, opposite] = [await another({ name: "2" }), await another({ name: "3", mode: "fitting" })];
  expect(await outcome(again.send("sly!"))).toBe("reply: errors.alreadyTried");
  expect(await outcome(opposite.send("Shut it."))).toBe("reply: errors.alreadyTried");
  expect(await outcome(again.send("Shut it."))).toBe("ok");
});

test("a pool gives each situation one of its models, and tells the writer nothing of them", async () => {
  const { lab, server, model, another } = await round(24);
  const second = await addEndpoint(server, { model: "stronger" });
  const { ids, send, situation } = await another({ name: "Pool", pooledWith: [second.endpointId] });
  const told = [];
  for (let at = await situation(); told.length < 24; at = await situation({ after: at.id })) {
    told.push([at, await send("Shut it.", undefined, at)]);
  }
  const [first] = told[0];
  for (const reply of ["Now.", "Do it."]) await send(reply, undefined, first);
  const asked = server.requests.filter(({ prompt }) => prompt.includes(first.context));
  expect(tally(asked.map((request) => request.model))).toEqual({ [asked[0].model]: 3 });
  for (const secret of [model.name, second.name, second.endpointId, "stronger", server.baseUrl])
    expect(JSON.stringify(told)).not.toContain(secret);

  const { by } = await getRound(lab.admin, ids);
  const calls = tally(server.requests.map((request) => request.model));
  expect(Object.fromEntries(by.model.map(({ id, attempts }) => [id, attempts]))).toEqual({
    [model.endpointId]: calls.scripted,
    [second.endpointId]: calls.stronger,
  });
});

test("rates are split by phenomenon and by writer, and each opens its own attempts", async () => {
  const { lab, ids, send, writer, others, situation } = await round(
    pairs(1, () => ({ phenomenon: ["politeness", "humour"] })),
  );
  const at = await situation();
  for (const reply of ["Shut it.", "SLY"]) await send(reply);
  await send("Now.", others[0], at);
  for (const person of others) await verifyAll(lab, person, () => false);
  const { by, attempts } = await getRound(lab.admin, { ...ids, writer: others[0].userId });
  expect(by.phenomenon).toMatchObject([
    { name: "humour", attempts: 3, confirmed: 1 },
    { name: "politeness", attempts: 3, confirmed: 1 },
  ]);
  expect(Object.fromEntries(by.writer.map(({ id, errorRate }) => [id, errorRate.value]))).toEqual({
    [writer.userId]: 0.5,
    [others[0].userId]: 0,
  });
  expect(attempts).toMatchObject({ total: 1, rows: [{ text: "Now." }] });
});

test("the writer is given the server's probability for the verdict", async () => {
  const { send, server } = await round(1);
  const content = [{ token: "No", logprob: Math.log(0.8), top_logprobs: [] }];
  server.setScript(() => ({ body: { choices: [{ message: { content: "No" }, logprobs: { content } }] } }));
  expect((await send("Shut it.")).attempts[0].confidence).toBeCloseTo(0.8);
  expect(server.requests[0].body).toMatchObject({ logprobs: true, top_logprobs: 5 });
});

test("a server that refuses to give probabilities still gives its verdict, with no confidence", async () => {
  const { send, server } = await round(1);
  const refusal = { status: 403, body: { error: { message: "You are not allowed to request logprobs" } } };
  server.setScript(({ body }) => (body.logprobs ? refusal : "No, and I am 99% sure."));
  expect((await send("Shut it.")).attempts).toMatchObject([{ verdict: "caught", confidence: null }]);
});

test("an explanation is for its writer and admins, and each writer lists only their own fools", async () => {
  const { lab, ids, send, writer, others } = await round(2);
  const explanation = { ...lab, attemptId: (await send("SLY")).attempts[0].id, explanation: "It sneers." };
  expect(await outcome(explainAttempt(others[0], explanation))).toBe("errors.notFound");
  await explainAttempt(writer, explanation);
  expect(await listMyFools(writer, lab)).toMatchObject({ rows: [], counts: { unverified: 1 } });

  for (const person of others)
    expect(JSON.stringify(await verifyAll(lab, person, () => false))).not.toContain("sneers");
  expect((await listMyFools(writer, lab)).rows).toMatchObject([{ text: "SLY", explanation: "It sneers." }]);
  expect((await listMyFools(others[0], lab)).total).toBe(0);
  expect((await getRound(lab.admin, ids)).attempts.rows).toMatchObject([{ explanation: "It sneers." }]);
});
