import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { arrivalAt, arrive, hex, openCampaign, participation } from "@/test/support/campaigns";
import { outcome, tally } from "@/test/support/outcome";
import { addPairs, pair, pairNumber, pairs } from "@/test/support/pairs";
import { member, newLab, password, signUp } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { signIn } from "../accounts/sign-in";
import { updateCampaign } from "../campaigns/update-campaign";
import { addGold } from "../gold/add-gold";
import { publishGuidelines } from "../guidelines/publish-guidelines";
import { readGuidelines } from "../guidelines/read-guidelines";
import { createInvite } from "../members/create-invite";
import { writePair } from "../pairs/write-pair";
import { setStanding } from "../quality/set-standing";
import { skipTask } from "../tasks/skip-task";
import { answerTraining, revealTraining } from "./answer-training";
import { arriveAgainFromProlific, arriveFromProlific } from "./arrive-from-prolific";
import { askBrief } from "./ask-brief";
import { createReturnLink } from "./create-return-link";
import { finishCampaign } from "./finish-campaign";
import { giveConsent } from "./give-consent";
import { joinCampaign, signUpForCampaign } from "./join-campaign";
import { signInByReturnKey } from "./return-key";

describe("from Prolific", () => {
  test("the ids in the address never open an existing account, but the first browser gets back in", async () => {
    const campaign = await openCampaign(await newLab());
    const arrival = arrivalAt(campaign);
    const [first, again] = await Promise.all([1, 2].map(() => arriveFromProlific(null, arrival)));
    expect(again).toEqual(first);
    const elsewhere = { ...arrival, browserSecret: hex() + hex() };
    const later = await openCampaign(campaign);
    for (const change of [{}, { prolificPid: arrival.prolificPid.toUpperCase() }, { code: later.code }]) {
      expect(await outcome(arriveFromProlific(null, { ...elsewhere, ...change }))).toBe(
        "participation.refused.pidTaken",
      );
    }
    expect(await outcome(arriveAgainFromProlific(await arrive(campaign), arrival))).toBe(
      "participation.refused.pidTaken",
    );
  });

  test("a return link signs its own person in, an admin's works once, and an altered one never", async () => {
    const campaign = await openCampaign(await newLab());
    const [person, other] = [await arrive(campaign), await arrive(campaign)];
    const made = (await createReturnLink(campaign.admin, { ...campaign, userId: person.userId })).url.split(
      "#",
    )[1];
    expect(await signInByReturnKey(null, { key: made })).toMatchObject({ userId: person.userId });
    const key = (await participation(campaign, person)).returnUrl.split("#")[1];
    expect(await signInByReturnKey(null, { key })).toMatchObject({ userId: person.userId });
    for (const altered of [key.replace(person.userId, other.userId), key.slice(0, -1), person.userId, made]) {
      expect(await outcome(signInByReturnKey(null, { key: altered }))).toBe("participation.badReturnLink");
    }
    const ordinary = await member(campaign, "annotator");
    expect(await outcome(createReturnLink(campaign.admin, { ...campaign, ...ordinary }))).toBe(
      "campaigns.errors.noReturnLink",
    );
  });

  test("nobody is stored without consent, or with a placeholder for an id", async () => {
    const campaign = await openCampaign(await newLab());
    const before = await db().user.count();
    expect(await outcome(arrive(campaign, { consent: false }))).toMatch(/^consent:/);
    expect(await outcome(arrive(campaign, { prolificPid: "{{%PROLIFIC_PID%}}" }))).toBe(
      "prolificPid: campaigns.errors.prolificId",
    );
    expect(await db().user.count()).toBe(before);
  });

  test("places are exact, however many arrive at once", async () => {
    const campaign = await openCampaign(await newLab(), { places: 3 });
    const arrivals = await Promise.all(Array.from({ length: 7 }, () => outcome(arrive(campaign))));
    expect(tally(arrivals)).toEqual({ ok: 3, "participation.refused.full": 4 });
  });

  test("someone who finished one study can join the next, unless they were rejected", async () => {
    const first = await openCampaign(await newLab(), { writeCap: 0 });
    const second = await openCampaign(first);
    const [person, spammer] = [await arrive(first), await arrive(first)];
    const again = (who) =>
      outcome(arriveAgainFromProlific(who, arrivalAt(second, { prolificPid: who.prolificPid })));
    expect(await again(person)).toBe("participation.refused.busy");
    for (const who of [person, spammer]) await finishCampaign(who, first);
    await setStanding(first.admin, { ...first, ...spammer, state: "rejected" });
    expect([await again(person), await again(spammer)]).toEqual(["ok", "participation.refused.removed"]);
  });
});

test("an open link takes new people and annotators, who go back to ordinary work when it closes, but no admin", async () => {
  const campaign = await openCampaign(await newLab(), { entry: "link" });
  await addPairs(campaign, pairs(1));
  const joining = { code: campaign.code, consent: true } as const;
  const email = `${hex()}@example.org`;
  await signUpForCampaign(null, { ...joining, name: "Guest", email, password });
  const [guest, colleague] = [await signIn(null, { email, password }), await member(campaign, "annotator")];
  await joinCampaign(colleague, joining);
  await askBrief(colleague, campaign);
  expect(await outcome(joinCampaign(campaign.admin, joining))).toBe("participation.refused.staff");
  expect(await outcome(arrive(campaign))).toBe("errors.notFound");

  await updateCampaign(campaign.admin, { ...campaign, state: "closed" });
  expect(await offer(campaign, guest)).toBeNull();
  await vote(campaign, colleague, await lease(campaign, colleague));
  for (const n of [1, 2]) await writePair(colleague, { ...campaign, pair: pair(n) });
  // Only the pair that had been asked for is the campaign's.
  expect((await participation(campaign, colleague)).done).toMatchObject({ validate: 0, write: 1 });
  expect(await outcome(updateCampaign(campaign.admin, { ...campaign, state: "open" }))).toBe(
    "campaigns.errors.closed",
  );
});

test("someone invited consents first, and then gets tasks only in the languages that they know", async () => {
  const campaign = await openCampaign(await newLab(), { entry: "invite", languages: ["en", "zh"] });
  await addPairs(campaign, [pair(0), pair(1, { language: "zh" })]);
  const person = await signUp((await createInvite(campaign.admin, { ...campaign, role: "annotator" })).token);
  expect(await offer(campaign, person)).toBeNull();
  expect(await outcome(writePair(person, { ...campaign, pair: pair(2) }))).toBe(
    "participation.stopped.starting",
  );
  const consent = (languages) => outcome(giveConsent(person, { ...campaign, consent: true, languages }));
  expect([await consent(["fr"]), await consent(["zh"])]).toEqual([
    "languages: participation.chooseLanguage",
    "ok",
  ]);
  const task = await lease(campaign, person);
  expect(task.view.question.language).toBe("zh");
  expect((await vote(campaign, person, task)).task).toBeNull();
});

test("new guidelines must be read before the next task, and the task in hand is still stored", async () => {
  const campaign = await openCampaign(await newLab());
  await addPairs(campaign, pairs(2));
  const person = await arrive(campaign);
  const task = await lease(campaign, person);
  for (const text of ["Be kind.", "Be brief.", "Be brief."])
    await publishGuidelines(campaign.admin, { ...campaign, text });
  expect(await vote(campaign, person, task)).toMatchObject({ task: null, progress: { done: 1 } });
  expect((await participation(campaign, person)).step).toEqual({
    name: "guidelines",
    version: 2,
    text: "Be brief.",
  });
  await readGuidelines(person, { ...campaign, version: 1 });
  expect(await offer(campaign, person)).toBeNull();
  await readGuidelines(person, { ...campaign, version: 2 });
  expect(await offer(campaign, person)).not.toBeNull();
});

test("skipping every task earns no completion code", async () => {
  const campaign = await openCampaign(await newLab(), { writeCap: 0 });
  await addPairs(campaign, pairs(1));
  const person = await arrive(campaign);
  await skipTask(person, { ...campaign, ...(await lease(campaign, person)) });
  expect(await outcome(finishCampaign(person, campaign))).toBe("participation.workLeft");
});

describe("practice and the test", () => {
  /** The odd gold pairs are flawed. Returns each step, with the feedback that it got. */
  async function train(natural) {
    const campaign = await openCampaign(await newLab(), { screenedOutCode: "OUT1", testItems: 4 });
    await addPairs(campaign, pairs(1));
    for (let n = 100; n < 108; n++) {
      const use = n < 102 ? "practice" : "qualification";
      await addGold(campaign.admin, {
        ...campaign,
        pair: pair(n),
        use,
        good: n % 2 === 0,
        explanation: `Why ${n}`,
      });
    }
    const person = await arrive(campaign);
    const steps = [];
    for (
      let { step } = await participation(campaign, person);
      step.itemId;
      { step } = await participation(campaign, person)
    ) {
      expect([step.view.revealed, await offer(campaign, person)]).toEqual([null, null]);
      const item = { ...campaign, itemId: step.itemId };
      await revealTraining(person, { ...item, answer: 1 });
      const n = pairNumber(step.view.question.context);
      steps.push({
        ...step,
        n,
        ...(await answerTraining(person, { ...item, natural: natural(n), halvesMatch: true })),
      });
      // A second verdict changes nothing.
      await answerTraining(person, { ...item, natural: n % 2 === 0, halvesMatch: true });
    }
    return { campaign, person, steps };
  }

  test("practice gives feedback and is not marked, and someone who passes the test gets work", async () => {
    const { campaign, person, steps } = await train((n) => (n % 2 === 0) === n >= 102);
    expect(steps.map(({ name, feedback }) => [name, feedback?.correct])).toEqual([
      ...Array(2).fill(["practice", false]),
      ...Array(4).fill(["qualification", undefined]),
    ]);
    expect(steps[0].feedback.explanation.values).toEqual({ text: `Why ${steps[0].n}` });
    expect(await outcome(finishCampaign(person, campaign))).toBe("participation.workLeft");
    expect(JSON.stringify(await participation(campaign, person))).not.toContain("DONE1");
    expect(await offer(campaign, person)).not.toBeNull();
  });

  test("someone who accepts everything fails, and gets the other code", async () => {
    const { campaign, person } = await train(() => true);
    expect(await offer(campaign, person)).toBeNull();
    expect((await finishCampaign(person, campaign)).step).toEqual({
      name: "screenedOut",
      completion: { code: "OUT1", url: "https://app.prolific.com/submissions/complete?cc=OUT1" },
    });
  });

  test("no other gold can be looked at this way", async () => {
    const campaign = await openCampaign(await newLab());
    const { goldId } = await addGold(campaign.admin, { ...campaign, pair: pair(100), good: true });
    expect(
      await outcome(revealTraining(await arrive(campaign), { ...campaign, itemId: goldId, answer: 0 })),
    ).toBe("errors.notFound");
  });
});
