import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { addGold } from "../gold/add-gold";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { editPairs } from "./edit-pairs";
import { getPair } from "./get-pair";
import { getPairHistory } from "./get-pair-history";
import { pairHash } from "./insert-pairs";
import { listPairs } from "./list-pairs";
import { writePair } from "./write-pair";

const addHumour = { action: "addPhenomenon", phenomenon: "humour" };

test("search and filters find just what they say, and never gold or another's pair", async () => {
  const lab = await newLab();
  const ids = await addPairs(lab, [
    pair(0, { context: "办公室里有点冷。", language: "zh-TW", id: "row-7" }),
    pair(1, { reference: ["I am 100% sure."], phenomenon: ["humour", "politeness"] }),
    pair(2, { options: ["snake_case", "C:\\temp"], prompt_for_generation: null, reference: [] }),
    pair(3, { context: "L’ÉTÉ est froid.", prompt_for_understanding: null, options: [], answer: null }),
  ]);
  const [writer, other] = await members(lab, "annotator", 2);
  ids.push((await writePair(writer, { ...lab, pair: pair(4) })).pairId);
  await addGold(lab.admin, { ...lab, pair: pair(5, { context: "Golden 有点冷" }), good: true });
  const found = async (filter, person = lab.admin) =>
    (await listPairs(person, { ...lab, ...filter })).rows.map(({ id }) => ids.indexOf(id));
  for (const [filter, expected] of [
    [{}, [4, 3, 2, 1, 0]],
    [{ q: "点冷" }, [0]],
    [{ q: "%" }, [1]],
    [{ q: "_" }, [2]],
    [{ q: "\\" }, [2]],
    [{ q: "OFFICE 1" }, [1]],
    [{ q: "été" }, [3]],
    [{ q: "ét. (" }, []],
    [{ q: "golden" }, []],
    [{ q: "'; --" }, []],
    [{ phenomenon: "Politeness" }, [1]],
    [{ language: "zh" }, [0]],
    [{ externalId: "row-7" }, [0]],
    [{ language: "z" }, []],
    [{ half: "understanding" }, [2]],
    [{ half: "generation" }, [3]],
    [{ half: "both", source: "import" }, [1, 0]],
    [{ authorId: writer.userId }, [4]],
    [{ status: "accepted" }, []],
  ]) {
    expect(await found(filter), JSON.stringify(filter)).toEqual(expected);
  }
  expect(await found({ q: "office" }, writer)).toEqual([4]);
  expect(await found({ authorId: writer.userId }, other)).toEqual([]);
  expect(await outcome(found({ status: "gold" }))).toBe("status: forms.notOneOf");
  expect((await listPairs(lab.admin, { ...lab, q: "100%" })).rows[0].excerpt).toBe("… I am 100% sure.");
});

test("an edit of everything matching reaches past the page and the batch, and no further", async () => {
  const lab = await newLab();
  await addPairs(
    lab,
    pairs(1100, (n) => ({ language: n < 1050 ? "en" : "zh" })),
  );
  const accept = (count, filter = { language: "en" }) =>
    editPairs(lab.admin, { ...lab, pairs: { filter, count }, edit: { action: "accept" } });
  expect(await outcome(accept(1049))).toBe("browse.errors.moreMatch");
  expect(await outcome(accept(1100, { langauge: "en" }))).not.toBe("ok");
  expect(await accept(1050)).toEqual({ chosen: 1050, changed: 1050 });
  expect(await accept(1050)).toEqual({ chosen: 1050, changed: 0 });
  const last = await listPairs(lab.admin, { ...lab, status: "accepted", page: 21 });
  expect(last).toMatchObject({ total: 1050, counts: { pending: 50 }, rows: { length: 50 } });
  expect(last.rows.at(-1).excerpt).toBe("Office 0 is cold.");
});

test("gold and another project's pairs are never edited", async () => {
  const [lab, elsewhere] = [await newLab(), await newLab()];
  await addGold(lab.admin, { ...lab, pair: pair(5), good: true });
  const ids = [
    ...(await addPairs(elsewhere, pairs(1))),
    (await db().pair.findFirst({ where: { projectId: lab.projectId } })).id,
  ];
  expect(await editPairs(lab.admin, { ...lab, pairs: ids, edit: addHumour })).toEqual({
    chosen: 0,
    changed: 0,
  });
});

describe("relabelling", () => {
  /** One pair accepted by its validator, one rejected, and one waiting. */
  async function decided() {
    const lab = await newLab({ reviewers: 1 });
    const ids = await addPairs(lab, pairs(3));
    const validator = await member(lab, "annotator");
    for (const natural of [true, false]) await vote(lab, validator, await lease(lab, validator), { natural });
    const edit = (edit) => editPairs(lab.admin, { ...lab, pairs: ids, edit });
    const all = () => Promise.all(ids.map((pairId) => getPair(lab.admin, { ...lab, pairId })));
    return { lab, ids, validator, edit, all };
  }

  test("makes a revision that goes to people who have not seen the key, and keeps the votes", async () => {
    const { lab, ids, validator, edit, all } = await decided();
    expect(await edit(addHumour)).toEqual({ chosen: 3, changed: 3 });
    const content = pair(0, { phenomenon: ["indirect speech act", "humour"] });
    expect(await all()).toMatchObject([
      { status: "pending", revision: 2, content, reviews: [{ revision: 1, counted: true }] },
      { status: "rejected", revision: 2 },
      { status: "pending", revision: 2 },
    ]);
    const stored = await db().pairRevision.findFirst({ where: { pairId: ids[0], current: true } });
    expect(stored.hash).toBe(pairHash(content));
    await vote(lab, validator, await lease(lab, validator));
    expect(await offer(lab, validator)).toBeNull();
    expect((await all()).map(({ status }) => status)).toEqual(["pending", "rejected", "accepted"]);
  });

  test("can keep a pair accepted, which then counts as not validated", async () => {
    const { lab, edit } = await decided();
    await freezeRelease(lab.admin, { ...lab, name: "Before" });
    await edit({ action: "setLanguage", language: "en-GB", ifAccepted: "keep" });
    await freezeRelease(lab.admin, { ...lab, name: "After" });
    expect(await listReleases(lab.admin, lab)).toMatchObject([
      { pairs: 1, unvalidated: 1 },
      { pairs: 1, unvalidated: 0 },
    ]);
  });

  test("leaves no pair without a phenomenon, and adds none that the project lacks", async () => {
    const { edit } = await decided();
    const remove = { action: "removePhenomenon", phenomenon: "indirect speech act" };
    expect(await edit(remove)).toEqual({ chosen: 3, changed: 0 });
    expect(await outcome(edit({ ...addHumour, phenomenon: "puns" }))).toBe(
      "edit.phenomenon: errors.unknownPhenomena",
    );
    await edit(addHumour);
    expect(await edit(remove)).toEqual({ chosen: 3, changed: 3 });
  });

  test("does not free a copy that was to be held for a linguist", async () => {
    const lab = await newLab({ reviewers: 1 });
    const [writer, validator] = await members(lab, "annotator", 2);
    await addPairs(lab, pairs(1), true);
    const { pairId } = await writePair(writer, {
      ...lab,
      pair: pair(0, { context: "Office 0 is so cold." }),
    });
    await editPairs(lab.admin, { ...lab, pairs: [pairId], edit: addHumour });
    await vote(lab, validator, await lease(lab, validator));
    expect(await getPair(lab.admin, { ...lab, pairId })).toMatchObject({ concerns: { length: 1 } });
  });
});

test("a pair's history has every change for an admin, and no other person for its writer", async () => {
  const lab = await newLab({ reviewers: 1 });
  const [writer, validator] = await members(lab, "annotator", 2);
  const ids = { ...lab, ...(await writePair(writer, { ...lab, pair: pair(1) })) };
  await vote(lab, validator, await lease(lab, validator));
  const edit = (edit) => editPairs(lab.admin, { ...lab, pairs: [ids.pairId], edit });
  await edit({ action: "setLicence", text: "CC0" });
  await edit({ action: "setLicence", text: "" });
  expect(await getPair(lab.admin, ids)).toMatchObject({
    licence: null,
    revision: 1,
    decidedBy: "validators",
  });
  await edit({ action: "setLanguage", language: "en-GB" });
  await edit({ action: "accept" });
  await freezeRelease(lab.admin, { ...lab, name: "One" });
  const person = expect.any(String);
  const changes = [{ field: "language", before: "en", after: "en-GB" }];
  expect(await getPairHistory(lab.admin, ids)).toMatchObject([
    { kind: "revision", number: 1, changes: [], person },
    { kind: "decision", by: "validators", accepted: true, number: 1 },
    { kind: "pairs.termsSet", field: "licence", before: null, after: "CC0", person },
    { kind: "pairs.termsSet", before: "CC0", after: null },
    { kind: "revision", number: 2, changes, person },
    { kind: "pairs.decided", status: "accepted", person },
    { kind: "release", name: "One", number: 2, split: "test" },
  ]);
  expect(await getPairHistory(writer, ids)).toMatchObject([{ person }, { changes, person: null }]);
  expect(await outcome(getPairHistory(validator, ids))).toBe("errors.notFound");
});
