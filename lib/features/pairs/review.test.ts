import { describe, expect, test } from "vitest";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { submitTask } from "../tasks/submit-task";
import { decidePairs } from "./decide-pairs";
import { getPair } from "./get-pair";
import { listPairs } from "./list-pairs";
import { revisePair } from "./revise-pair";
import { writePair } from "./write-pair";

async function writtenPair(settings = {}) {
  const lab = await newLab(settings);
  const [writer, ...others] = await members(lab, "annotator", 3);
  const ids = { ...lab, ...(await writePair(writer, { ...lab, pair: pair(0) })) };
  const revise = (person, revision, content) =>
    outcome(revisePair(person, { ...ids, revision, pair: content }));
  return { lab, writer, others, ids, revise };
}

describe("writing", () => {
  test("the same pair twice stores one, which only its writer and admins can list", async () => {
    const { lab, writer, others, ids } = await writtenPair();
    expect(await writePair(writer, { ...lab, pair: pair(0) })).toEqual({ pairId: ids.pairId });
    expect(await outcome(writePair(others[0], { ...lab, pair: pair(0) }))).toBe("errors.pairExists");
    const totals = [writer, lab.admin, others[0]].map(async (person) => (await listPairs(person, lab)).total);
    expect(await Promise.all(totals)).toEqual([1, 1, 0]);
  });

  test("names the field that is wrong", async () => {
    const { lab, writer } = await writtenPair();
    const write = (changes) => outcome(writePair(writer, { ...lab, pair: pair(1, changes) }));
    expect(await write({ reference: [] })).toBe("pair.reference: forms.referenceMissing");
    expect(await write({ context: "a\0b" })).toBe("pair.context: forms.nul");
    expect(await write({ phenomenon: ["telepathy"] })).toBe("pair.phenomenon: errors.unknownPhenomena");
  });
});

describe("a revision", () => {
  test("starts validation afresh, without those who saw the key, and keeps the old votes", async () => {
    const { lab, writer, others, ids, revise } = await writtenPair();
    await vote(lab, others[0], await lease(lab, others[0]));
    expect(await revise(writer, 1, pair(1))).toBe("ok");
    expect(await offer(lab, others[0])).toBeNull();
    const task = await lease(lab, others[1]);
    expect(task.view.question.context).toBe(pair(1).context);
    await vote(lab, others[1], task);
    expect(await getPair(lab.admin, ids)).toMatchObject({
      status: "pending",
      revision: 2,
      content: pair(1),
      reviews: [{ revision: 1 }, { revision: 2 }],
    });
  });

  test("is not offered to someone who sees the old revision's key after the edit", async () => {
    const { lab, writer, others, ids, revise } = await writtenPair({ reviewers: 1 });
    const old = await lease(lab, others[0]);
    await revise(writer, 1, pair(1));
    expect((await vote(lab, others[0], old)).task).toBeNull();
    expect(await getPair(lab.admin, ids)).toMatchObject({ status: "pending", reviews: [{ counted: false }] });
  });

  test("is refused when it is stale, someone else's, or of an accepted pair", async () => {
    const { lab, writer, others, revise } = await writtenPair();
    expect(await revise(others[0], 1, pair(1))).toBe("errors.notFound");
    await revise(writer, 1, pair(1));
    expect(await revise(writer, 1, pair(2))).toBe("errors.pairChanged");
    await decidePairs(lab.admin, { ...lab, pairIds: "pending", status: "accepted" });
    expect(await revise(writer, 2, pair(2))).toBe("errors.pairDecided");
    expect(await revise(lab.admin, 2, pair(2))).toBe("ok");
  });
});

describe("an admin's decision", () => {
  test("ends validation, and stands against votes that were under way", async () => {
    const { lab, others, ids } = await writtenPair({ reviewers: 1 });
    const task = await lease(lab, others[0]);
    expect(await decidePairs(lab.admin, { ...lab, pairIds: "pending", status: "accepted" })).toEqual({
      changed: 1,
    });
    await vote(lab, others[0], task, { natural: false });
    expect(await offer(lab, others[1])).toBeNull();
    expect(await getPair(lab.admin, ids)).toMatchObject({
      status: "accepted",
      decidedBy: "admin",
      reviews: [{ counted: false }],
    });
  });

  test("stands against a linguist's that was under way", async () => {
    const { lab, others, ids } = await writtenPair({ tieBreakers: 0 });
    for (const [answer, person] of others.entries())
      await vote(lab, person, await lease(lab, person), { answer });
    const linguist = await member(lab, "linguist");
    const task = await lease(lab, linguist, "adjudicate");
    await decidePairs(lab.admin, { ...lab, pairIds: [ids.pairId], status: "rejected" });
    await submitTask(linguist, { ...lab, ...task, answer: { kind: "adjudicate", accept: true } });
    expect(await getPair(lab.admin, ids)).toMatchObject({ status: "rejected", decidedBy: "admin" });
  });
});

test("a release counts what was not validated, is hashed by content alone, and ignores later edits", async () => {
  const { lab, others, revise } = await writtenPair({ reviewers: 1 });
  const freeze = (project) => freezeRelease(project.admin, { ...project, name: "First" });
  expect(await outcome(freeze(lab))).toBe("errors.nothingToRelease");
  await vote(lab, others[0], await lease(lab, others[0]));
  await addPairs(lab, pairs(3), true);
  await addPairs(lab, [pair(9)]);
  const { hash } = await freeze(lab);
  await revise(lab.admin, 1, pair(5, { language: "fr" }));
  expect(await listReleases(lab.admin, lab)).toMatchObject([{ hash, pairs: 3, unvalidated: 2 }]);

  const elsewhere = await newLab();
  await addPairs(elsewhere, pairs(3).reverse(), true);
  expect(await freeze(elsewhere)).toMatchObject({ hash });
});
