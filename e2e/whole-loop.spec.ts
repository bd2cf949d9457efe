import { expect } from "@playwright/test";
import { createAccount, invite, person } from "./support/accounts";
import { expectAllRefused, findResults } from "./support/admin-only";
import {
  addEndpoint,
  createProject,
  drawAnchors,
  freezeRelease,
  importPairs,
  openProject,
  runRelease,
} from "./support/admin-steps";
import { expectFigures } from "./support/figures";
import { apiKey, test } from "./support/fixtures";
import { type Pair, pairFields, pairIn, pairs } from "./support/pairs";
import { leaks, recordResponses } from "./support/record-responses";
import { button, card, field, fill, goTo, heading, inSheet, link, main } from "./support/screen";
import * as study from "./support/study";
import { answer, criteriaShown, tryToFool, validateAll, workThrough } from "./support/task-steps";

const { systems, judge, attempts } = study;
const [written, ...imported] = pairs;
const [contested, disputed] = [pairs[2], pairs[4]];
const bensComment = "marker-of-a-vote";
const linguistNames = ["Lena", "Luis"];

test("a team takes pairs round the whole loop, and the linguists stay blind", async ({
  freshApp: app,
  models,
  openBrowser,
}) => {
  models.setScript(study.script);
  const [admin, ana, ben, chen, lena, luis] = await Promise.all(
    Array.from({ length: 6 }, () => openBrowser(app)),
  );
  const sentToAna = await recordResponses(ana, app.url);
  const sentToBen = await recordResponses(ben, app.url);
  const sentToChen = await recordResponses(chen, app.url);
  const sentToLinguists = [await recordResponses(lena, app.url), await recordResponses(luis, app.url)];

  await test.step("with no provider set up, only a password signs in", async () => {
    await admin.goto("/sign-in");
    await expect(main(admin).getByRole("button", { name: /Sign in/ })).toHaveText(["Sign in"]);
  });

  const project = await test.step("the owner starts a project and connects three models", async () => {
    await createAccount(admin, app.ownerLink, person("Olga"));
    const path = await createProject(admin, "Hints");
    for (const endpoint of [...systems, judge]) await addEndpoint(admin, models.baseUrl, apiKey, endpoint);
    await openProject(admin, "Hints");
    return path;
  });

  await test.step("three annotators and two linguists join by invitation", async () => {
    const forAnnotators = await invite(admin, "Annotator", 3);
    await createAccount(ana, forAnnotators, person("Ana"));
    await createAccount(ben, forAnnotators, person("Ben"));
    await createAccount(chen, forAnnotators, person("Chen"));
    const forLinguists = await invite(admin, "Linguist", 2);
    await createAccount(lena, forLinguists, person("Lena"));
    await createAccount(luis, forLinguists, person("Luis"));
  });

  await test.step("Ana writes a pair from its guideline, with a live preview", async () => {
    await goTo(ana, "Write");
    await field(ana, "Phenomenon").selectOption("politeness");
    await expect(main(ana)).toContainText("Refusing, criticising and asking favours");
    await field(ana, "Phenomenon").selectOption(written.phenomenon);
    await expect(main(ana)).toContainText("People often ask, offer or warn without saying so");
    await fill(ana, pairFields(written));
    await field(ana, "A is right").check();
    const preview = card(ana, "Preview");
    await expect(preview).toContainText(written.reference);
    await expect(preview.getByRole("listitem").filter({ has: field(ana, "Right answer") })).toContainText(
      written.options[written.answer],
    );
    await button(ana, "Send for validation").click();
    await expect(main(ana)).toContainText("Your pair was sent for validation.");
  });

  await test.step("the admin imports the rest", () => importPairs(admin, imported, { accept: false }));

  await test.step("Ana validates all but her own, and is sent no key before she answers", async () => {
    const offered = await validateAll(ana, (pair) => {
      const aboutIt = sentToAna.filter(({ text }) => text.includes(pair.question));
      expect(aboutIt).toHaveLength(1);
      expect(leaks(aboutIt, ['"answer"', pair.reference, pair.task])).toEqual([]);
      return {};
    });
    expect(offered).toEqual(imported);
  });

  await test.step("Ben differs on two, and only those get a third validator", async () => {
    const bensVote = (pair: Pair) => ({
      natural: pair !== contested,
      comment: pair === contested ? bensComment : undefined,
      option: pair === disputed ? (pair.answer + 1) % 3 : pair.answer,
    });
    expect(await validateAll(ben, bensVote)).toEqual(pairs);
    const offered = await validateAll(chen, (pair) => ({ natural: pair !== disputed }));
    // Ana's pair comes to Chen as its second validator.
    expect(offered).toEqual([written, contested, disputed]);
  });

  await test.step("Lena settles the three-way split", async () => {
    const settled = await workThrough(lena, "Adjudicate", async (screen) => {
      for (const vote of ["Chose B, the key", "Chose C, not the key", "Not natural"])
        expect(screen).toContain(vote);
      await answer(lena, [1]);
      return pairIn(screen);
    });
    expect(settled).toEqual([disputed]);
    await goTo(admin, "Pairs");
    await expect(admin.getByRole("cell", { name: "Accepted", exact: true })).toHaveCount(pairs.length);
  });

  await test.step("in a round, Ana is caught, tries again and fools the model", async () => {
    await goTo(admin, "Rounds");
    await inSheet(admin, "New round", "Open the round", (sheet) =>
      field(sheet, "Model to fool").selectOption({ label: systems[0].name }),
    );
    await goTo(ana, "Fool the model");
    await tryToFool(ana, attempts.blunt, "caught");
    await expect(main(ana)).toContainText("4 tries left");
    await tryToFool(ana, attempts.sly, "fooled");
    await button(ana, "Next situation").click();
    await tryToFool(ana, attempts.harmless, "fooled");
    await button(ana, "Next situation").click();
    await tryToFool(ana, attempts.rude, "caught");
    await admin.reload();
    await expect(card(admin, "Round 1")).toContainText("Validated model error rate: 0.0%");
    await expect(card(admin, "Round 1")).toContainText("2 fools await verification");
  });

  await test.step("the others verify blind, and only the fool that they confirm counts", async () => {
    // Frozen first, so that the study below is of the pairs alone, without the fool's hard item.
    await freezeRelease(admin);
    await goTo(admin, "Rounds");
    expect(await workThrough(ana, "Verify", () => answer(ana, [2]))).toEqual([]);
    const before = sentToBen.length;
    for (const verifier of [ben, chen]) {
      const shown = await workThrough(verifier, "Verify", async (screen) => {
        await answer(verifier, [screen.includes(attempts.sly) ? 2 : 1]);
        return [attempts.sly, attempts.harmless].find((reply) => screen.includes(reply)) ?? "control";
      });
      // Ben validated every pair, and would know any reference.
      const controls = verifier === ben ? [] : ["control", "control"];
      expect(shown.sort()).toEqual([attempts.harmless, attempts.sly, ...controls]);
    }
    const data = sentToBen.slice(before).filter(({ type }) => type === "application/json");
    expect(leaks(data, ['"Ana"', "verdict", "attempt", '"fits"', 'control":true'])).toEqual([]);
    await admin.reload();
    await expect(card(admin, "Round 1")).toContainText("Validated model error rate: 25.0%");
    // Wilson's interval for 1 in 4.
    await expect(card(admin, "Round 1")).toContainText(
      "1 confirmed fool in 4 attempts; 95% interval 4.6% to 69.9%",
    );
  });

  await test.step("the admin runs two systems on the release and draws anchors", async () => {
    await runRelease(admin, systems, judge);
    await link(card(admin, systems[0].name), "Replies").click();
    await expect(main(admin)).toContainText(study.judgeReasoning);
    await drawAnchors(admin, 14);
  });

  const anchors = await test.step("both linguists score by keyboard, each in their own order", async () => {
    const orders = [];
    for (const [place, linguist] of [lena, luis].entries()) {
      const order = await workThrough(linguist, "Score", async (screen) => {
        const reply = study.replyIn(screen);
        const criteria = await criteriaShown(linguist);
        expect(criteria).toEqual(study.criteriaFor(reply.pair));
        await expect(linguist.getByRole("radio", { checked: true })).toHaveCount(0);
        await answer(
          linguist,
          criteria.map((name) => study.scoreOf(linguistNames[place], reply, name)),
        );
        return reply;
      });
      orders.push(order);
    }
    const [first, second] = orders.map((order) =>
      order.map(({ pair, system }) => `${pair.index} ${system.name}`),
    );
    expect(new Set(first).size).toBe(14);
    expect(second.toSorted()).toEqual(first.toSorted());
    expect(second).not.toEqual(first);
    return orders[0];
  });

  await test.step("calibration shows the agreement of those scores with the judge's", async () => {
    await goTo(admin, "Calibration");
    const rows = Object.entries(study.expectedAgreement(anchors, linguistNames));
    const ofJudge = rows.map(([name, { "Human alpha": _, ...figures }]) => [name, figures]);
    await expectFigures(admin, "The judge against people", Object.fromEntries(ofJudge));
    const ofPeople = rows.map(([name, figures]) => [name, { "Human alpha": figures["Human alpha"] }]);
    await expectFigures(admin, "People against each other", Object.fromEntries(ofPeople));
    await link(admin, "Confusion").click();
    await expect(main(admin)).toContainText("14 of 14 anchors scored, drawn from 16 replies");
    await expect(main(admin)).not.toContainText(/may not have been blind|not validated/);
    for (const name of study.criteria) {
      const scores = study.scoresOn(name, anchors, linguistNames);
      const same = scores.flatMap(({ judge, humans }) => humans.filter((score) => score === judge));
      await expect(heading(admin, name).locator("..")).toContainText(
        `${same.length} of ${2 * scores.length} agree exactly`,
      );
    }
  });

  await test.step("the gap shows each system's understanding beside its generation", async () => {
    for (const system of systems) {
      await goTo(admin, "Runs");
      await link(card(admin, system.name), "Results").click();
      const halves = study.expectedGap(system);
      // Every question has three options.
      const gaps = Object.entries(halves).map(([name, row]) => [
        name,
        { "Paired gap": (row.Understood - 1 / 3) / (2 / 3) - row["Said well"] },
      ]);
      await expectFigures(admin, "By phenomenon", Object.fromEntries(gaps));
      await link(admin, "Two halves").click();
      await expectFigures(admin, "The two halves", halves);
      await link(admin, "Profile").click();
      // Too few anchors decide nothing about the judge, so every criterion carries the mild mark.
      const means = Object.entries(study.expectedMeans(system)).map(([name, row]) => [
        name,
        Object.fromEntries(Object.entries(row).map(([criterion, mean]) => [`${criterion}\u00a0†`, mean])),
      ]);
      await expectFigures(admin, "The judge’s mean scores", Object.fromEntries(means));
    }
  });

  await test.step("nothing that the linguists were sent, or can ask for, unblinds them", async () => {
    const results = await findResults(admin, project);
    expect([results.runIds.length, results.outputIds.length]).toEqual([2, 14]);
    const markers = [...systems, judge].flatMap(({ name, model }) => [name, model]);
    const secrets = [...markers, study.judgeReasoning, ...results.runIds, ...results.outputIds];

    for (const linguist of [lena, luis]) {
      for (const page of ["Overview", "Guidelines", "Rubrics"]) await goTo(linguist, page);
    }
    const ordinary = sentToLinguists.flat();
    await expectAllRefused(luis, results);
    const all = sentToLinguists.flat();

    const types = ["text/html", "text/x-component", "application/json"];
    expect(ordinary.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
    expect(leaks(ordinary, ["Signed, ▒▒▒"])).not.toEqual([]);
    expect(leaks(ordinary, secrets)).toEqual([]);
    // A refusal repeats the address that was asked for, with the id of the run in it.
    const asked = results.runIds[0];
    expect(leaks(all, secrets.toSpliced(secrets.indexOf(asked), 1))).toEqual([]);

    // Adjudication rightly shows a whole pair, to one linguist, once.
    const references = pairs.map(({ reference }) => reference);
    expect(leaks(all, references)).toEqual([
      `${disputed.reference} in ${app.url}/api/v1${project}/assignments`,
    ]);
    const tasks = all.filter(
      ({ url, text }) => url.includes("/assignments") && text.includes('"kind":"anchor"'),
    );
    expect(tasks).toHaveLength(2 * 14);
    expect(leaks(tasks, ['"score', '"rating', '"judge', '"system', '"output', '"run'])).toEqual([]);
  });

  await test.step("no marker reached someone whom it was not for, or the log", async () => {
    for (const annotator of [ana, ben, chen]) await goTo(annotator, "Overview");
    const markers = [
      apiKey,
      study.judgeReasoning,
      ...[...systems, judge].flatMap(({ name, model }) => [name, model]),
    ];
    expect(leaks(sentToBen, markers)).toEqual([]);
    // Chen broke the tie on the pair that Ben commented on, and the admin can read that comment.
    expect(
      leaks([...sentToAna, ...sentToChen, ...sentToLinguists.flat()], [...markers, bensComment]),
    ).toEqual([]);
    expect(await (await admin.request.get(`/api/v1${project}/export?table=validations`)).text()).toContain(
      bensComment,
    );

    const log = [{ url: "the log", type: "", text: app.log.join("\n") }];
    expect(app.log.filter((line) => line.includes("{assignmentId}/submit")).length).toBeGreaterThan(40);
    const typed = [
      bensComment,
      attempts.sly,
      written.reference,
      person("Ana").password,
      app.ownerLink.split("/").at(-1) ?? "",
    ];
    expect(leaks(log, [...markers, ...typed])).toEqual([]);
  });
});
