import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome, tally } from "@/test/support/outcome";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { template } from "@/test/support/templates";
import { setRoles } from "../members/set-roles";
import { decidePairs } from "../pairs/decide-pairs";
import { getPair } from "../pairs/get-pair";
import { getPairHistory } from "../pairs/get-pair-history";
import { listPairs } from "../pairs/list-pairs";
import { revisePair } from "../pairs/revise-pair";
import { setStanding } from "../quality/set-standing";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { submitTask } from "../tasks/submit-task";
import { undoTask } from "../tasks/undo-task";
import { addStarterTemplates } from "./add-starter-templates";
import { createTemplate } from "./create-template";
import { drawBatch } from "./draw-batch";
import { drawSample } from "./draw-sample";
import { getTemplate } from "./get-template";
import { listTemplates } from "./list-templates";
import { reviseTemplate } from "./revise-template";

/** Three of its sample's four pairs must pass, and it has five other pairs. */
async function sampled(settings = { reviewers: 1 }) {
  const lab = await newLab(settings);
  const ids = { ...lab, ...(await createTemplate(lab.admin, { ...lab, name: "Cold", ...template(12) })) };
  expect(await drawSample(lab.admin, { ...ids, size: 4, bar: 0.3 })).toEqual({ needed: 3 });
  await drawBatch(lab.admin, { ...ids, size: 5 });
  const validator = await member(lab, "annotator");
  const pairsOf = async (drawn) => (await listPairs(lab.admin, { ...ids, drawn })).rows.toReversed();
  return {
    ids,
    admin: lab.admin,
    validator,
    pairsOf,
    sample: async () => (await getTemplate(lab.admin, ids)).version.sample,
    others: async () =>
      tally((await pairsOf("others")).map(({ status, decidedBy }) => `${status} ${decidedBy}`)),
    async validate(verdicts: boolean[], person = validator) {
      let task: unknown;
      for (const natural of verdicts) {
        task = await lease(lab, person);
        await vote(lab, person, task, { answer: task.view.question.options.indexOf("A request"), natural });
      }
      return task;
    },
  };
}

test("only the sample is validated, and its passing accepts the rest, as not validated", async () => {
  const { ids, admin, validator, validate, sample, others } = await sampled();
  await validate([true, false, true]);
  expect(await others()).toEqual({ "pending null": 5 });
  await validate([true]);
  expect(await offer(ids, validator)).toBeNull();
  expect(await sample()).toMatchObject({ verdict: "passed", n: 4, passRate: { value: 0.75 } });
  await drawBatch(admin, { ...ids, size: 1 });
  expect(await others()).toEqual({ "accepted template": 6 });
  await freezeRelease(admin, { ...ids, name: "One" });
  expect(await listReleases(admin, ids)).toMatchObject([{ pairs: 9, unvalidated: 6, onSample: 6 }]);
});

test("a failed sample rejects the rest, and makes no more", async () => {
  const { ids, admin, validate, others } = await sampled();
  await validate([false, false]);
  expect(await others()).toEqual({ "rejected template": 5 });
  expect(await outcome(drawBatch(admin, { ...ids, size: 1 }))).toBe("templates.errors.failed");
});

test("the rest follow an undone vote, and votes that are set aside and count again", async () => {
  const { ids, admin, validator, validate, others, sample, pairsOf } = await sampled();
  await undoTask(validator, { ...ids, ...(await validate([true, true, true])) });
  expect(await others()).toEqual({ "pending null": 5 });
  await validate([true]);
  expect(await others()).toEqual({ "accepted template": 5 });
  await setStanding(admin, { ...ids, ...validator, state: "rejected" });
  expect(await sample()).toMatchObject({ verdict: "waiting", n: 0, passRate: { value: null } });
  expect(await others()).toEqual({ "pending null": 5 });
  await setStanding(admin, { ...ids, ...validator, state: "active" });
  expect(await others()).toEqual({ "accepted template": 5 });
  const history = await getPairHistory(admin, { ...ids, pairId: (await pairsOf("others"))[0].id });
  expect(history.map(({ kind, status }) => status ?? kind).join(" ")).toBe(
    "revision accepted pending accepted pending accepted",
  );
});

test("last votes that come at once still settle the rest", async () => {
  const { ids, validate, others } = await sampled();
  const voters = await members(ids, "annotator", 3);
  await Promise.all(voters.map((voter) => validate([true], voter)));
  expect(await others()).toEqual({ "accepted template": 5 });
});

test("a linguist's ruling counts", async () => {
  const { ids, validate, sample } = await sampled({ reviewers: 2, tieBreakers: 0 });
  await validate([true]);
  await validate([false], await member(ids, "annotator"));
  expect(await sample()).toMatchObject({ waiting: 4 });
  const linguist = await member(ids, "linguist");
  const answer = { kind: "adjudicate", accept: true, comment: "Fine." };
  await submitTask(linguist, { ...ids, ...(await lease(ids, linguist, "adjudicate")), answer });
  expect(await sample()).toMatchObject({ passed: 1, waiting: 3 });
});

test("an admin cannot raise the pass rate by overruling, mending, accepting or voting", async () => {
  const { ids, admin, validator, validate, sample, pairsOf, others } = await sampled();
  await validate([false]);
  const [rejected, untouched] = await pairsOf("sample");
  await decidePairs(admin, { ...ids, pairIds: [rejected.id, untouched.id], status: "accepted" });
  const otherAdmin = await member(ids, "admin");
  await setRoles(admin, { ...ids, ...otherAdmin, roles: ["admin", "annotator"] });
  await validate([true, true], otherAdmin);
  const { content } = await getPair(admin, { ...ids, pairId: rejected.id });
  await revisePair(admin, {
    ...ids,
    pairId: rejected.id,
    revision: 1,
    pair: { ...content, context: "Mended." },
  });
  await validate([true], await member(ids, "annotator"));
  expect(await sample()).toMatchObject({ passed: 0, failed: 1, uncounted: 3, verdict: "inconclusive" });
  expect(await others()).toEqual({ "pending null": 5 });
  await setStanding(admin, { ...ids, ...validator, state: "rejected" });
  expect(await sample()).toMatchObject({ failed: 0, uncounted: 4 });
});

test("the sample does not overrule an admin, nor decide a pair that was edited", async () => {
  const { ids, admin, validate, pairsOf, others } = await sampled();
  const [first, second] = await pairsOf("others");
  await decidePairs(admin, { ...ids, pairIds: [first.id], status: "rejected" });
  const { content } = await getPair(admin, { ...ids, pairId: second.id });
  await revisePair(admin, { ...ids, pairId: second.id, revision: 1, pair: { ...content, context: "New." } });
  await validate([true, true, true]);
  expect(await others()).toEqual({ "rejected admin": 1, "pending null": 1, "accepted template": 3 });
});

test("batches never repeat, and end with the combinations", async () => {
  const { ids, admin } = await sampled();
  expect(await drawBatch(admin, { ...ids, size: 100 })).toEqual({ added: 3, unusable: 0 });
  expect(new Set((await listPairs(admin, ids)).rows.map(({ excerpt }) => excerpt)).size).toBe(12);
  expect(await outcome(drawBatch(admin, { ...ids, size: 1 }))).toBe("templates.errors.usedUp");
});

test("editing a sampled template makes a version whose pass rate starts afresh", async () => {
  const { ids, admin, validate, sample, others } = await sampled();
  await validate([true, true, true]);
  expect(await outcome(drawSample(admin, ids))).toBe("templates.errors.sampled");
  const edit = (version, offices) =>
    reviseTemplate(admin, { ...ids, name: "Colder", version, ...template(offices) });
  expect(await edit(1, 12)).toEqual({ version: 1 });
  expect(await edit(1, 13)).toEqual({ version: 2 });
  expect(await outcome(edit(1, 15))).toBe("templates.errors.changed");
  expect(await edit(2, 14)).toEqual({ version: 2 });
  expect(await outcome(drawBatch(admin, { ...ids, size: 1 }))).toBe("templates.errors.sampleFirst");
  // Nine of its fourteen pairs are in the project already.
  expect(await outcome(drawSample(admin, { ...ids, size: 6, bar: 0.3 }))).toBe(
    "size: templates.errors.tooFew",
  );
  await drawSample(admin, { ...ids, size: 5, bar: 0.3, seed: 9 });
  expect(await sample()).toMatchObject({ n: 0, waiting: 5 });
  expect(await others()).toEqual({ "accepted template": 5 });
  expect((await listPairs(admin, { ...ids, version: 2 })).total).toBe(5);
  const lowered = db().templateVersion.updateMany({
    where: { templateId: ids.templateId },
    data: { needed: 1 },
  });
  await expect(lowered).rejects.toThrow("is not allowed");
});

test("a template that makes an invalid pair is not saved", async () => {
  const lab = await newLab();
  const create = createTemplate(lab.admin, {
    ...lab,
    name: "Bad",
    ...template(3, { options: ["{n}", "2"] }),
  });
  expect(await outcome(create)).toBe(
    "pair.options: forms.optionsRepeat, combination: templates.problems.combination",
  );
});

test("the starter templates are added once, and their pairs say that a model wrote them", async () => {
  const lab = await newLab();
  expect(await addStarterTemplates(lab.admin, lab)).toEqual({ added: 10 });
  expect(await addStarterTemplates(lab.admin, lab)).toEqual({ added: 0 });
  const ids = { ...lab, templateId: (await listTemplates(lab.admin, lab))[0].id };
  expect(await outcome(drawSample(lab.admin, { ...ids, size: 8 }))).toBe("size: templates.errors.cannotPass");
  await drawSample(lab.admin, ids);
  const { rows } = await listPairs(lab.admin, lab);
  expect(tally(rows.map(({ source, modelWritten }) => [source, modelWritten]))).toEqual({
    "template,true": 30,
  });
});
