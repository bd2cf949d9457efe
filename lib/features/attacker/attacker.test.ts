import { expect, test } from "vitest";
import { attackerFinding } from "@/lib/figures/attacker-rates";
import { wordsFor } from "@/lib/figures/words";
import { db } from "@/lib/server/runtime";
import { attackIds } from "@/test/support/attacker";
import { bytesOf } from "@/test/support/files";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair } from "@/test/support/pairs";
import { type Lab, members, newLab } from "@/test/support/people";
import { round, verifyAll } from "@/test/support/rounds";
import { labWithRelease, run } from "@/test/support/runs";
import { lease, vote } from "@/test/support/tasks";
import { exportTable } from "../exports/export-table";
import { decidePairs } from "../pairs/decide-pairs";
import { revisePair } from "../pairs/revise-pair";
import { freezeRelease } from "../releases/freeze-release";
import { advanceAttack } from "./advance-attack";
import { cancelAttack } from "./cancel-attack";
import { compareWithCrowd } from "./compare-with-crowd";
import { getAttack } from "./get-attack";
import { retryAttack } from "./retry-attack";

/** Drafts with different words are no near-duplicates. */
const draft = (word: string): string =>
  JSON.stringify({
    situation: Array.from({ length: 30 }, (_, index) => `${word}${index}`).join(" "),
    question: "What is meant?",
    meaning: "Right",
    distractors: ["Wrong", "Worse", "Worst"],
    task: "Hint.",
    reply: "Brr.",
    trap: "A secret trap",
  });

const choose = (prompt: string, option: string): string =>
  new RegExp(`^([A-Z])\\. ${option}$`, "m").exec(prompt)[1];

/** The target is fooled by every situation but those of “easy”, and cannot be read on those of “odd”. */
const answer = (prompt: string): string =>
  prompt.includes("odd0") ? "Hmm." : choose(prompt, prompt.includes("easy0") ? "Right" : "Wrong");

async function arena(lab: Lab, replies: unknown[]) {
  const server = await modelServer(({ kind, prompt }) =>
    kind === "understanding" ? answer(prompt) : replies.shift(),
  );
  const model = await addEndpoint(server, { concurrency: 1 });
  const work = async (job, stop = new AbortController().signal) => {
    await advanceAttack("system", { ...job, stop });
    return getAttack(lab.admin, { ...lab, ...job });
  };
  const attack = async (drafts: number, settings = {}) =>
    work(await attackIds(lab, model, { drafts, ...settings }));
  const briefs = () => server.requests.filter(({ kind }) => kind === "other").map(({ prompt }) => prompt);
  return { server, model, work, attack, briefs };
}

/** Both validators find each key, and pass every pair but those of “bad”. */
async function validate(lab: Lab, count: number): Promise<unknown[]> {
  const seen = [];
  for (const person of await members(lab, "annotator", 2)) {
    for (let done = 0; done < count; done++) {
      const task = await lease(lab, person);
      const { options, context } = task.view.question;
      seen.push(
        task,
        await vote(lab, person, task, {
          answer: options.indexOf("Right"),
          natural: !context.includes("bad0"),
        }),
      );
    }
  }
  return seen;
}

test("every draft is counted, and only a fool that validators pass is in the rate", async () => {
  const lab = await newLab();
  const cutOff = { content: draft("cut"), finishReason: "length" };
  const replies = [
    ...["hard", "easy", "bad", "odd"].map(draft),
    draft("hard").replace("hard3", "new"),
    "No JSON.",
    cutOff,
    serverError,
  ];
  const { attack, work } = await arena(lab, replies);
  const { id: attackId, rate, progress } = await attack(8);
  expect(rate).toMatchObject({
    attempts: 4,
    unverified: 2,
    confirmed: 0,
    caught: 1,
    unreadable: 1,
    repeat: 1,
    unreadableDraft: 2,
    draftFailed: 1,
  });
  expect(progress).toMatchObject({ status: "finished", calls: 12, done: 12, failed: 1 });
  expect(
    await db().pair.count({ where: { projectId: lab.projectId, source: "attacker", modelWritten: true } }),
  ).toBe(4);
  const finding = async () =>
    attackerFinding(await compareWithCrowd(lab.admin, { ...lab, attackId }), wordsFor());
  expect((await finding()).headline).toContain("is not yet known. It is at most 50.0% (n = 4)");

  expect(JSON.stringify(await validate(lab, 4))).not.toMatch(/attack|trap|model|source|choice/i);
  expect((await work({ attackId })).rate).toMatchObject({
    confirmed: 1,
    overturned: 1,
    errorRate: { value: 0.25 },
  });
  expect((await finding()).notes.join()).toMatch(/Counting them, the rate is 14.3% .*n = 7/);
  const file = await bytesOf(
    await exportTable(lab.admin, { ...lab, table: "attack-drafts", format: "jsonl" }),
  );
  const outcomes = String(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).outcome);
  expect(outcomes.sort().join()).toBe(
    "caught,confirmed,draftFailed,overturned,repeat,unreadable,unreadableDraft,unreadableDraft",
  );
});

test("an admin's word confirms no fool, and nor does an edited question", async () => {
  const lab = await newLab();
  const { attack, work } = await arena(lab, [draft("hard")]);
  const { id: attackId, drafts } = await attack(1);
  const { pairId } = drafts.rows[0];
  await decidePairs(lab.admin, { ...lab, pairIds: [pairId], status: "accepted" });
  expect((await work({ attackId })).rate).toMatchObject({ confirmed: 0, unverified: 1 });
  await revisePair(lab.admin, { ...lab, pairId, revision: 1, pair: pair(1, { options: ["No", "Right"] }) });
  await validate(lab, 1);
  expect((await work({ attackId })).rate).toMatchObject({ confirmed: 0, overturned: 1 });
});

test("it aims at the target's own weakest phenomena, or at all where it has no results", async () => {
  const names = ["humour", "politeness", "presupposition", "coherence"];
  const set = Array.from({ length: 22 }, (_, n) =>
    pair(n, { phenomenon: [names[Math.floor(n / 5)] ?? "literal control"] }),
  );
  const lab = await labWithRelease(set);
  const { attack, model, server, briefs } = await arena(lab, []);
  const right = [0, 1, 2, 5, 6, 7, 8, 9, 10, 15, 16];
  server.setScript(({ kind, prompt }) => {
    if (kind !== "understanding") return undefined;
    return choose(prompt, right.includes(Number(/Office (\d+)/.exec(prompt)[1])) ? "A request" : "A joke");
  });
  await run(lab, model);
  const { aim, drafts } = await attack(3);
  expect(aim.results.map(({ phenomenon, accuracy }) => [phenomenon, accuracy])).toEqual([
    ["presupposition", 0.2],
    ["coherence", 0.4],
    ["humour", 0.6],
  ]);
  expect(drafts.rows.map(({ phenomenon }) => phenomenon)).toEqual(aim.phenomena);
  expect(briefs().join()).not.toContain("Office");
  const { endpointId: targetId } = await addEndpoint(server);
  expect((await attack(10, { targetId })).aim).toMatchObject({ results: [], phenomena: { length: 10 } });
});

test("it learns from earlier rounds, until their pairs are in a test split", async () => {
  const lab = await newLab();
  const { attack, briefs } = await arena(lab, [...["hard", "easy", "bad"].map(draft), "", ""]);
  await attack(3);
  expect(briefs()[1]).toMatch(/situations are taken.*\n.*\nhard0/);
  await validate(lab, 3);
  await attack(1);
  for (const lesson of [
    /people agreed.*\n.*\n.*hard0/,
    /too easy.*\n.*\n.*easy0/,
    /People rejected.*\n.*\n.*bad0/,
  ])
    expect(briefs().at(-1)).toMatch(lesson);
  await freezeRelease(lab.admin, { ...lab, name: "All test" });
  await attack(1);
  expect(briefs().at(-1)).not.toMatch(/hard0|easy0/);
  expect(briefs().at(-1)).toContain("bad0");
});

test("the crowd's side holds only its questions to the same target in the same language", async () => {
  const { lab, server, model, others, ask, situation, another } = await round(1, { mode: "question" });
  const at = await situation();
  const replies = [draft("hard"), ""];
  server.setScript(({ kind, prompt }) =>
    kind === "understanding" ? answer(prompt) : kind === "other" ? replies.shift() : "Yes",
  );
  await ask("Is easy0 it?", ["Right", "Wrong"], 0, at);
  await ask("Is this it?", ["Right", "Wrong"], 0, at);
  await (await another({ name: "Replies", mode: "unfitting" })).send("Shut it.");
  await (
    await another({ name: "Other", mode: "question", endpointId: (await addEndpoint(server)).endpointId })
  ).ask("And this?", ["Right", "Wrong"], 0);
  for (const person of others) await verifyAll(lab, person, () => true);

  const job = await attackIds(lab, model);
  await advanceAttack("system", { ...job, stop: new AbortController().signal });
  expect(server.requests.findLast(({ kind }) => kind === "other").prompt).toContain("Is this it?");
  const comparison = await compareWithCrowd(lab.admin, { ...lab, ...job });
  expect(comparison.crowd).toMatchObject({
    samePhenomena: { attempts: 2, confirmed: 1, difference: { value: -0.5 } },
    firstTries: { attempts: 1, confirmed: 0 },
  });
  const inChinese = await attackIds(lab, model, { language: "zh" });
  expect((await compareWithCrowd(lab.admin, { ...lab, ...inChinese })).crowd.all.attempts).toBe(0);
});

test("a crowd's fool on a situation of a test split is never an example", async () => {
  const { lab, server, model, others, ask } = await round(1, { mode: "question" });
  await freezeRelease(lab.admin, { ...lab, name: "Before the fool" });
  server.setScript(({ kind, prompt }) => (kind === "understanding" ? answer(prompt) : "No JSON."));
  await ask("Is this it?", ["Right", "Wrong"], 0);
  for (const person of others) await verifyAll(lab, person, () => true);
  expect(await db().attempt.count({ where: { confirmed: true, endpointId: model.endpointId } })).toBe(1);
  await advanceAttack("system", { ...(await attackIds(lab, model)), stop: new AbortController().signal });
  expect(server.requests.at(-1).prompt).not.toContain("Office");
});

test("a cancelled round goes on from where it stopped, and repeats no answered call", async () => {
  const lab = await newLab();
  await addPairs(lab, [pair(1)], true);
  const { server, model, work } = await arena(lab, []);
  const job = await attackIds(lab, model, { drafts: 3 });
  expect(await outcome(attackIds(lab, model))).toBe("attacker.errors.underWay");
  const stop = new AbortController();
  server.setScript(({ kind, prompt, index }) => {
    if (index === 3) stop.abort();
    return kind === "understanding" ? answer(prompt) : draft(`w${index}x`);
  });
  await work(job, stop.signal);
  await cancelAttack(lab.admin, { ...lab, ...job });
  expect((await work(job)).progress).toMatchObject({ status: "cancelled", done: 3, calls: 6 });
  await retryAttack(lab.admin, { ...lab, ...job });
  expect((await work(job)).rate.attempts).toBe(3);
  // Only the call that was in flight is made again.
  expect(server.requests).toHaveLength(7);
});
