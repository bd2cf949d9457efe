import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { pairContent } from "@/lib/domain/pair";
import { db, transaction } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pair } from "@/test/support/pairs";
import { round, verifyAll } from "@/test/support/rounds";
import { run } from "@/test/support/runs";
import { setRoles } from "../members/set-roles";
import { decidePairs } from "../pairs/decide-pairs";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { verify } from "../tasks/kinds/verify";
import { getHardness } from "./get-hardness";
import { withdrawVerdict } from "./withdraw-verdict";

async function release(lab) {
  await freezeRelease(lab.admin, { ...lab, name: randomUUID() });
  return (await listReleases(lab.admin, lab))[0];
}

const hardItems = ({ projectId }) =>
  db().pair.findMany({
    where: { projectId, fool: { isNot: null } },
    include: { fool: true, revisions: true },
  });

async function confirmedFool() {
  const scene = await round(1);
  const { lab, send, others } = scene;
  await send("SLY");
  for (const person of others) await verifyAll(lab, person, () => false);
  const where = { projectId: lab.projectId, attemptId: { not: null } };
  const task = await db().task.findFirstOrThrow({ where, include: { revision: true } });
  const project = await db().project.findUniqueOrThrow({ where: { id: lab.projectId } });
  return {
    ...scene,
    task,
    withdraw: () => transaction((tx) => withdrawVerdict(tx, task)),
    settle: () => transaction((tx) => verify.settle(tx, task, project)),
  };
}

test.for([
  ["unfitting", "SLY", "No, it does not fit"],
  ["fitting", "Brr.", "Yes, it fits"],
  ["question", "Why?", "Cold"],
])("a confirmed %s fool is its writer's pair in the next release", async ([mode, text, key]) => {
  const { lab, ids, send, ask, writer, others, situation } = await round(1, { mode });
  await (mode === "question" ? ask(text, ["SLY hot", "Cold"], 1) : send(text));
  expect(await release(lab)).toMatchObject({ pairs: 1, hard: 0 });
  for (const person of others) await verifyAll(lab, person, () => mode !== "unfitting");

  const [{ revisions, ...made }] = await hardItems(lab);
  expect(made).toMatchObject({ authorId: writer.userId, fool: { roundId: ids.roundId, confirmed: true } });
  const content = pairContent.parse(revisions[0]);
  const { context, prompt_for_generation, reference, phenomenon } = pair(0);
  expect(content).toMatchObject({ context, prompt_for_generation, reference, phenomenon });
  expect(content.prompt_for_understanding).toContain(text);
  expect(content.options[content.answer]).toBe(key);
  // The one that is not validated is the imported pair.
  expect(await release(lab)).toMatchObject({ pairs: 2, hard: 1, unvalidated: 1 });
  expect(await situation()).toBeNull();
});

test("a fool that people overturn becomes no pair", async () => {
  const { lab, send, others } = await round(1);
  await send("SLY");
  for (const person of others) await verifyAll(lab, person, () => true);
  expect(await hardItems(lab)).toEqual([]);
});

test("a withdrawn fool leaves new releases but not frozen ones, and comes back as the same pair", async () => {
  const { lab, withdraw, settle } = await confirmedFool();
  const frozen = await release(lab);
  const [{ id }] = await hardItems(lab);
  await withdraw();
  expect(await hardItems(lab)).toMatchObject([{ id, status: "pending", fool: { confirmed: null } }]);
  expect(await release(lab)).toMatchObject({ pairs: 1, hard: 0 });
  expect((await listReleases(lab.admin, lab)).at(-1)).toEqual(frozen);

  await settle();
  await settle();
  expect(await hardItems(lab)).toMatchObject([{ id, status: "accepted", fool: { confirmed: true } }]);
  expect(await release(lab)).toMatchObject({ pairs: 2, hash: frozen.hash });
});

test("a withdrawn fool that new verifiers overturn stays out, even if all pending pairs were accepted", async () => {
  const { lab, task, withdraw, settle } = await confirmedFool();
  await withdraw();
  await decidePairs(lab.admin, { ...lab, pairIds: "pending", status: "accepted" });
  expect((await release(lab)).hard).toBe(0);

  await db().assignment.updateMany({ where: { taskId: task.id }, data: { counted: false } });
  const now = new Date();
  const answer = { state: "submitted", counted: true, expiresAt: now, submittedAt: now };
  await db().assignment.create({
    data: { ...answer, taskId: task.id, userId: lab.admin.userId, verification: { create: { fits: true } } },
  });
  await settle();
  expect(await hardItems(lab)).toMatchObject([{ fool: { confirmed: false } }]);
  expect((await release(lab)).hard).toBe(0);
});

test("an admin's rejection of a hard item outlasts its fool's being confirmed again", async () => {
  const { lab, withdraw, settle } = await confirmedFool();
  const [{ id }] = await hardItems(lab);
  await decidePairs(lab.admin, { ...lab, pairIds: [id], status: "rejected" });
  await withdraw();
  await settle();
  expect((await release(lab)).hard).toBe(0);
});

test("a hard item that an admin verified counts as not validated", async () => {
  const { lab, others } = await confirmedFool();
  for (const person of others)
    await setRoles(lab.admin, { ...lab, ...person, roles: ["annotator", "admin"] });
  expect(await release(lab)).toMatchObject({ pairs: 2, unvalidated: 2 });
});

test("a run's results on a round's items stand beside the rest, with a repeated situation counted once", async () => {
  const { lab, ids, model, send, writer, others, situation } = await round(3);
  const before = await run({ ...lab, releaseId: (await release(lab)).id }, model);
  expect((await getHardness(lab.admin, { ...lab, runId: before.id })).rounds).toEqual([]);

  const at = await situation();
  await send("SLY", writer, at);
  await send("SLY too", others[0], at);
  for (const person of [writer, ...others]) await verifyAll(lab, person, () => false);
  const released = { ...lab, releaseId: (await release(lab)).id };
  const server = await modelServer(({ kind, prompt }) => {
    if (kind === "judge") return prompt.includes(at.context) ? "Score: 1" : "Score: 5";
    return /^([A-Z])\. (A request|Yes, it fits)/m.exec(prompt)?.[1];
  });
  const { id: runId } = await run(released, await addEndpoint(server));
  expect(await getHardness(lab.admin, { ...lab, runId })).toMatchObject({
    judge: "unchecked",
    before: {
      pairs: 3,
      accuracy: { estimate: { value: 1 } },
      passRate: { n: 3, estimate: { value: 2 / 3 } },
    },
    rounds: [
      {
        id: ids.roundId,
        aimedAtIt: false,
        chance: 0.5,
        accuracy: { n: 2, estimate: { value: 0 } },
        passRate: { n: 1, estimate: { value: 0 } },
        change: { understanding: { value: -2, reason: "tooFewPairs" } },
      },
    ],
  });
  const own = await run(released, model);
  expect((await getHardness(lab.admin, { ...lab, runId: own.id })).rounds).toMatchObject([
    { aimedAtIt: true },
  ]);
});
