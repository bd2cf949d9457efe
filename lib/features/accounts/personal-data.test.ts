import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { arrive, openCampaign } from "@/test/support/campaigns";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair } from "@/test/support/pairs";
import { member, newLab } from "@/test/support/people";
import { lease, vote } from "@/test/support/tasks";
import { getCampaign } from "../campaigns/get-campaign";
import { setRoles } from "../members/set-roles";
import { getPair } from "../pairs/get-pair";
import { writePair } from "../pairs/write-pair";
import { exportBonuses, exportPayout } from "../pay/export-payout";
import { recordPayout } from "../pay/record-payout";
import { createProject } from "../projects/create-project";
import { anonymiseAccount, anonymiseMe } from "./anonymise";
import { exportMyData } from "./export-my-data";
import { getMe } from "./get-me";
import { setAccountDisabled } from "./set-account-disabled";

async function worked() {
  const campaign = await openCampaign(await newLab(), { validateCents: 10 });
  const [pairId] = await addPairs(campaign, [pair(0)]);
  const [person, other] = [
    await arrive(campaign, { sessionId: "secretsession" }),
    await member(campaign, "annotator"),
  ];
  for (const who of [person, other]) await vote(campaign, who, await lease(campaign, who));
  return { campaign, pairId, person, other };
}

async function tablesHolding(text: string): Promise<string[]> {
  const holding = [];
  for (const { name } of await db()
    .$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`) {
    const rows = await db().$queryRawUnsafe(`SELECT 1 FROM "${name}" t WHERE strpos(t::text, $1) > 0`, text);
    if (rows.length > 0) holding.push(name);
  }
  return holding.sort();
}

test("a person's export has their own work, with Chinese readable, and nobody else's", async () => {
  const { campaign, person, other } = await worked();
  await writePair(person, { ...campaign, pair: pair(1, { context: "办公室很冷。" }) });
  const { body } = await exportMyData(person, {});
  expect(JSON.parse(body)).toMatchObject({
    campaigns: [{ prolificPid: person.prolificPid, earnedCents: 10 }],
    answers: [{ kind: "validate", blindAnswer: 1, answer: { natural: true } }],
    pairs: { length: 1 },
  });
  expect(body).toContain("办公室很冷。");
  for (const text of [other.userId, campaign.admin.userId, "DONE1"]) expect(body).not.toContain(text);
});

test("an anonymised person is named in no table and cannot come back, and their labels still count", async () => {
  const { campaign, pairId, person, other } = await worked();
  expect(await tablesHolding(person.prolificPid)).toEqual(["Participant", "User"]);
  expect(await outcome(anonymiseMe(person, {}))).toBe("forfeitPay: accounts.data.stillOwed");
  const payout = await recordPayout(campaign.admin, campaign);
  expect(await outcome(anonymiseMe(person, {}))).toBe("forfeitPay: accounts.data.stillOwed");
  await exportBonuses(campaign.admin, { ...campaign, ...payout });
  await anonymiseMe(person, {});
  await anonymiseAccount(campaign.admin, other);
  for (const text of [person.prolificPid, other.email.slice(0, 20)])
    expect(await tablesHolding(text)).toEqual([]);
  expect(await db().participant.findFirst({ where: { userId: person.userId } })).toMatchObject({
    sessionId: null,
  });
  expect(await outcome(arrive(campaign, { prolificPid: person.prolificPid }))).toBe(
    "participation.refused.pidTaken",
  );
  expect(await outcome(getMe(person, {}))).toBe("errors.signedOut");
  expect(await outcome(setAccountDisabled(campaign.admin, { ...other, disabled: false }))).toBe(
    "errors.notFound",
  );
  expect(await getPair(campaign.admin, { ...campaign, pairId })).toMatchObject({
    status: "accepted",
    reviews: [{ counted: true }, { counted: true }],
  });
});

async function owedTenCentsEach(...studyIds: string[]) {
  const campaign = await openCampaign(await newLab(), { validateCents: 10 });
  await addPairs(campaign, [pair(0), pair(1), pair(2)]);
  const people = [];
  for (const studyId of studyIds) people.push(await arrive(campaign, { studyId }));
  for (const who of people) await vote(campaign, who, await lease(campaign, who));
  return { campaign, people };
}

test("pay that is given up is neither owed nor paid, and is on no list", async () => {
  const { campaign, people } = await owedTenCentsEach("study1", "study1", "study1");
  const [early, late, staying] = people;
  await anonymiseMe(early, { forfeitPay: true });
  const payout = await recordPayout(campaign.admin, campaign);
  expect(payout.cents).toBe(20);
  await anonymiseMe(late, { forfeitPay: true });

  const { body } = await exportPayout(campaign.admin, { ...campaign, ...payout });
  expect(body.trim().split("\n").slice(1)).toEqual([expect.stringContaining(staying.prolificPid)]);
  await anonymiseMe(staying, { forfeitPay: true });
  expect(await getCampaign(campaign.admin, campaign)).toMatchObject({
    money: { earnedCents: 30, paidCents: 10, owedCents: 0, withheldCents: 0 },
    payouts: [{ people: 1, cents: 10 }],
  });
  expect(await outcome(recordPayout(campaign.admin, campaign))).toBe("campaigns.errors.nothingOwed");
});

test("one study's list settles its own people, and not those of another study in the payout", async () => {
  const { campaign, people } = await owedTenCentsEach("study1", "study2");
  const payout = await recordPayout(campaign.admin, campaign);
  await exportBonuses(campaign.admin, { ...campaign, ...payout, studyId: "study1" });
  expect(await outcome(anonymiseMe(people[0], {}))).toBe("ok");
  expect(await outcome(anonymiseMe(people[1], {}))).toBe("forfeitPay: accounts.data.stillOwed");
});

test("neither the owner nor a project's last admin can be anonymised, nor someone by a stranger", async () => {
  const lab = await newLab();
  const admin = await member(lab, "admin");
  await createProject(admin, { name: "Own" });
  await setRoles(lab.admin, { ...lab, ...admin, roles: [] });
  expect(await outcome(anonymiseMe(lab.admin, {}))).toBe("errors.ownerStaysEnabled");
  expect(await outcome(anonymiseMe(admin, {}))).toBe("errors.lastAdmin");
  expect(await outcome(anonymiseAccount(admin, await member(lab, "annotator")))).toBe(
    "accounts.data.needsOwner",
  );
});
