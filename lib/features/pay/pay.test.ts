import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { arrive, openCampaign, participation } from "@/test/support/campaigns";
import { outcome, tally } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { round, verifyAll } from "@/test/support/rounds";
import { lease, letLeaseRunOut, offer, vote } from "@/test/support/tasks";
import { getCampaign } from "../campaigns/get-campaign";
import { updateCampaign } from "../campaigns/update-campaign";
import { decidePairs } from "../pairs/decide-pairs";
import { revisePair } from "../pairs/revise-pair";
import { writePair } from "../pairs/write-pair";
import { askBrief } from "../participation/ask-brief";
import { setStanding } from "../quality/set-standing";
import { claimTask } from "../tasks/claim-task";
import { skipTask } from "../tasks/skip-task";
import { undoTask } from "../tasks/undo-task";
import { cancelPayout } from "./cancel-payout";
import { exportBonuses, exportPayout } from "./export-payout";
import { recordPayout } from "./record-payout";

async function campaignWith(terms, pairCount = 0) {
  const campaign = await openCampaign(await newLab(), { validateCents: 7, writeCents: 55, ...terms });
  if (pairCount > 0) await addPairs(campaign, pairs(pairCount));
  return campaign;
}

async function workAll(campaign, person) {
  let next = await claimTask(person, { ...campaign, kind: "validate" });
  while (next.task) next = await vote(campaign, person, next.task);
  return next;
}

const earned = async (campaign, person) => (await participation(campaign, person)).earnedCents;
const crowd = (campaign, count) => Promise.all(Array.from({ length: count }, () => arrive(campaign)));

describe("limits", () => {
  test("a cap ends a person's work, and counts an undone answer once", async () => {
    const campaign = await campaignWith({ validateCap: 3 }, 14);
    const person = await arrive(campaign);
    const { task, progress } = await claimTask(person, { ...campaign, kind: "validate", ahead: true });
    expect(progress.waiting).toBe(3);
    await vote(campaign, person, task);
    await undoTask(person, { ...campaign, ...task });
    expect(await workAll(campaign, person)).toMatchObject({
      stop: { reason: { key: "participation.stopped.cap" } },
      progress: { done: 3 },
    });
    expect(await earned(campaign, person)).toBe(21);
  });

  test("answers to tasks that were skipped are kept, but paid only up to the cap", async () => {
    const campaign = await campaignWith({ validateCap: 2 }, 4);
    const person = await arrive(campaign);
    const skipped = [];
    for (
      let task = await offer(campaign, person);
      task;
      { task } = await skipTask(person, { ...campaign, ...task })
    )
      skipped.push(task);
    await Promise.all(skipped.map((task) => vote(campaign, person, task)));
    expect(await db().vote.count({ where: { assignment: { userId: person.userId } } })).toBe(4);
    expect(await earned(campaign, person)).toBe(14);
  });

  test("the budget is exact however many work at once, and a lapsed lease gives its pay back", async () => {
    const campaign = await campaignWith({ budgetCents: 7 * 9 + 6 }, 10);
    const [idler, ...people] = await crowd(campaign, 6);
    const held = await lease(campaign, idler);
    await Promise.all(people.map((person) => workAll(campaign, person)));
    const money = async () => (await getCampaign(campaign.admin, campaign)).money;
    expect(await money()).toMatchObject({ earnedCents: 56, promisedCents: 63 });
    await letLeaseRunOut(held);
    expect((await workAll(campaign, people[0])).stop.reason.key).toBe("participation.stopped.budget");
    expect(await money()).toMatchObject({ earnedCents: 63, promisedCents: 63 });
    expect(await outcome(arrive(campaign))).toBe("participation.refused.full");
  });

  test("a pause hands out nothing, and the work in hand is taken and paid", async () => {
    const campaign = await campaignWith({}, 2);
    const person = await arrive(campaign);
    const task = await lease(campaign, person);
    await askBrief(person, campaign);
    await updateCampaign(campaign.admin, { ...campaign, state: "paused" });
    expect((await vote(campaign, person, task)).stop.reason.key).toBe("participation.stopped.paused");
    expect(await outcome(undoTask(person, { ...campaign, ...task }))).toBe("participation.stopped.paused");
    const write = (n) => outcome(writePair(person, { ...campaign, pair: pair(n) }));
    expect([await write(10), await write(10), await write(11)]).toEqual([
      "ok",
      "ok",
      "participation.stopped.paused",
    ]);
    expect(await earned(campaign, person)).toBe(62);
  });
});

test("writers are asked for what is furthest from its target, and a rejected pair is asked for again", async () => {
  const targets = [
    { phenomenon: "humour", language: "en", pairs: 1 },
    { phenomenon: "politeness", language: "en", pairs: 3 },
    { phenomenon: "humour", language: "zh", pairs: 5 },
  ];
  const campaign = await campaignWith({ languages: ["en", "zh"], targets });
  const people = await Promise.all(Array.from({ length: 5 }, () => arrive(campaign, { languages: ["en"] })));
  const asked = await Promise.all(people.map((person) => askBrief(person, campaign)));
  const subjects = asked.map(({ brief, stop }) => brief?.phenomenon ?? stop.reason.key);
  expect(tally(subjects)).toEqual({ humour: 1, politeness: 3, "participation.stopped.targetsMet": 1 });

  const joker = people[subjects.indexOf("humour")];
  expect(await outcome(writePair(joker, { ...campaign, pair: pair(0) }))).toBe(
    "pair.phenomenon: participation.wrongPhenomenon",
  );
  const { pairId } = await writePair(joker, { ...campaign, pair: pair(0, { phenomenon: ["humour"] }) });
  expect((await askBrief(joker, campaign)).brief).toBeNull();
  await decidePairs(campaign.admin, { ...campaign, pairIds: [pairId], status: "rejected" });
  expect((await askBrief(joker, campaign)).brief).toEqual({
    phenomenon: "humour",
    language: "en",
    done: 1,
    left: 3,
  });
});

test("a writer cannot spend the budget on validating one pair over and over", async () => {
  const campaign = await campaignWith({});
  const writer = await arrive(campaign);
  const { pairId } = await writePair(writer, { ...campaign, pair: pair(0) });
  const translated = { ...campaign, pairId, revision: 1, pair: pair(0, { language: "zh" }) };
  expect(await outcome(revisePair(writer, translated))).toBe("pair.language: participation.wrongLanguage");
  const revise = (revision) =>
    outcome(revisePair(writer, { ...campaign, pairId, revision, pair: pair(revision) }));
  expect([await revise(1), await revise(2), await revise(3)]).toEqual([
    "ok",
    "ok",
    "participation.revisedEnough",
  ]);
  expect(await earned(campaign, writer)).toBe(55);
});

test("a try is paid, and its bonus only while people confirm the fool", async () => {
  const { lab, send, situation, others } = await round(2);
  const campaign = await openCampaign(lab, { tryCap: 2, tryCents: 3, foolCents: 50 });
  const writer = await arrive(campaign);
  const at = await situation({}, writer);
  const sent = [];
  for (const reply of ["BREAKS", "Shut it.", "SLY", "SLY", "More"])
    sent.push(await outcome(send(reply, writer, at)));
  expect(sent).toEqual(["errors.liveCallFailed", "ok", "ok", "ok", "participation.stopped.cap"]);
  expect(await earned(campaign, writer)).toBe(6);
  expect((await getCampaign(lab.admin, campaign)).money.promisedCents).toBe(56);
  for (const person of others.slice(0, 2)) await verifyAll(lab, person, () => false);
  expect(await earned(campaign, writer)).toBe(56);
  await setStanding(lab.admin, { ...lab, ...others[0], state: "rejected" });
  expect(await earned(campaign, writer)).toBe(6);
});

describe("payouts", () => {
  test("hold each cent once, leave out paused people unless asked, and can be cancelled", async () => {
    const campaign = await campaignWith({ validateCents: 105 }, 2);
    const [ann, bo] = [await arrive(campaign), await arrive(campaign, { studyId: "study2" })];
    for (const person of [ann, bo]) await vote(campaign, person, await lease(campaign, person));
    await setStanding(campaign.admin, { ...campaign, ...bo, state: "paused" });
    const pay = (options = {}) => recordPayout(campaign.admin, { ...campaign, ...options });
    const bonuses = async (payout, studyId?) =>
      (await exportBonuses(campaign.admin, { ...campaign, ...payout, studyId })).body;

    const both = await Promise.allSettled([pay(), pay()]);
    const [first, ...others] = both.flatMap(({ value }) => value ?? []);
    expect([await bonuses(first), others]).toEqual([`${ann.prolificPid},1.05\n`, []]);

    await workAll(campaign, ann);
    const second = await pay({ includeStopped: true });
    expect(await outcome(bonuses(second))).toBe("studyId: campaigns.errors.nameStudy");
    expect(await bonuses(second, "study2")).toBe(`${bo.prolificPid},1.05\n`);
    const csv = (await exportPayout(campaign.admin, { ...campaign, ...second })).body;
    expect(csv.split("\n")[1]).toBe(
      `${ann.userId},Prolific ${ann.prolificPid},,${ann.prolificPid},study1,1.05,105,GBP`,
    );
    expect(await participation(campaign, ann)).toMatchObject({ earnedCents: 210, paidCents: 210 });

    await cancelPayout(campaign.admin, { ...campaign, ...second });
    expect(await outcome(bonuses(second, "study2"))).toBe("campaigns.errors.payoutCancelled");
    expect((await getCampaign(campaign.admin, campaign)).money).toMatchObject({
      paidCents: 105,
      owedCents: 105,
      withheldCents: 105,
    });
  });

  test("a rate can only rise, within the budget, and the rise is owed for work already paid", async () => {
    const campaign = await campaignWith({ budgetCents: 20, baseCents: 100 }, 2);
    const person = await arrive(campaign);
    await workAll(campaign, person);
    await recordPayout(campaign.admin, campaign);
    const rate = (validateCents) => outcome(updateCampaign(campaign.admin, { ...campaign, validateCents }));
    expect([await rate(6), await rate(11), await rate(10)]).toEqual([
      "validateCents: campaigns.errors.rateLowered",
      "budgetCents: campaigns.errors.budgetTooSmall",
      "ok",
    ]);
    // 20 cents for half a minute and a break, which counts as ten minutes.
    const [one, other] = await db().assignment.findMany({ where: { userId: person.userId } });
    await db().assignment.update({ where: { id: one.id }, data: { milliseconds: 30_000 } });
    await db().assignment.update({ where: { id: other.id }, data: { milliseconds: 7_200_000 } });
    expect((await getCampaign(campaign.admin, campaign)).money).toMatchObject({
      owedCents: 6,
      medianHourlyCents: 114,
    });
  });
});
