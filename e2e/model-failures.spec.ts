import { expect, type Page } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { deadAddress } from "./support/loopback";
import { pairs } from "./support/pairs";
import { alert, button, card, expectValues, field, fill, link, main } from "./support/screen";

const wrongKey = "sk-scripted-wrong-key";

async function mendKey(owner: Page, endpoint: string): Promise<void> {
  const tab = await owner.context().newPage();
  await tab.goto("/endpoints");
  await button(card(tab, endpoint), "Edit or test").click();
  await field(tab, "API key").fill(apiKey);
  await button(tab, "Save").click();
  await expect(tab.getByRole("dialog")).toBeHidden();
  await tab.close();
}

test("a connection test names what is wrong, and keeps the form", async ({ owner, models }) => {
  await owner.goto("/endpoints");
  await button(owner, "Add an endpoint").click();
  const form = { "Base URL": "", Model: "scripted", "API key": "", "Name in results": "Mine" };
  const dead = await deadAddress();
  const tries = [
    [{ "Base URL": "localhost/v1" }, "Enter an address that starts with http://"],
    [{ "Base URL": dead }, `No server answered at ${dead}`],
    [{ "Base URL": models.baseUrl }, "needs an API key"],
    [{ "API key": wrongKey }, "did not accept the API key"],
    [{ "API key": apiKey }, "Connected."],
  ] as const;
  const sheet = owner.getByRole("dialog");
  for (const [change, said] of tries) {
    await fill(sheet, Object.assign(form, change));
    await button(sheet, "Test connection").click();
    await expect(sheet).toContainText(said);
    await expect(sheet, "the server echoes a wrong key").not.toContainText(wrongKey);
    await expectValues(sheet, form);
  }
});

test("a live try at a model that is down says so, and costs neither the text nor a try", async ({ lab }) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 1), { accept: true });
  await lab.openRound(await lab.addEndpoint({ baseUrl: await deadAddress() }));
  await admin.goto(`${lab.path}/fool`);
  const form = { "Your unfitting reply": "Windows are made of glass." };
  await fill(admin, form);
  await button(admin, "Ask the model").click();
  await expect(alert(admin)).toContainText("No server answered");
  await expectValues(admin, form);
  await admin.reload();
  await expect(main(admin)).toContainText("5 tries left");
  await expectValues(admin, form);
});

test("a live try with a wrong key says so, and can be sent again once it is mended", async ({
  lab,
  models,
}) => {
  const { admin } = lab;
  models.setScript(() => "No");
  await lab.addPairs(pairs.slice(0, 1), { accept: true });
  await lab.openRound(await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey: wrongKey }));
  await admin.goto(`${lab.path}/fool`);
  await field(admin, "Your unfitting reply").fill("Windows are made of glass.");
  await button(admin, "Ask the model").click();
  await expect(alert(admin)).toContainText("did not accept the API key");
  await expect(alert(admin)).not.toContainText(wrongKey);

  await mendKey(admin, lab.name);
  await button(admin, "Ask the model").click();
  await expect(main(admin)).toContainText("The model caught it");
  await expect(main(admin)).toContainText("4 tries left");
});

test("a wrong key pauses a run, which goes on once the key is mended", async ({ lab, models }) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 2), { accept: true });
  await lab.startRun(await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey: wrongKey }));
  await admin.goto(`${lab.path}/runs`);
  const run = card(admin, "Run 1");
  await expect(alert(admin)).toContainText(`Calls to ${lab.name} are failing, so the run is paused.`);
  await expect(alert(admin)).toContainText("did not accept the API key");
  await expect(run).not.toContainText(wrongKey);

  await mendKey(admin, lab.name);
  await button(run, "Resume").click();
  await expect(run).toContainText("Finished");
  await expect(run).toContainText("12 of 12 calls");
  await expect(run).not.toContainText(/fail/);
});

test("a cancelled run keeps its answers, and resumes without asking for them again", async ({
  lab,
  models,
}) => {
  const { admin } = lab;
  // The fourth call is never answered, so the run stands still there until it is cancelled.
  models.setScript(({ index }) => (index === 3 ? new Promise(() => undefined) : undefined));
  await lab.addPairs(pairs.slice(0, 2), { accept: true });
  await lab.startRun(await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey, concurrency: 1 }));
  await admin.goto(`${lab.path}/runs`);
  const run = card(admin, "Run 1");
  await expect(run).toContainText("3 of 12 calls");
  await expect.poll(() => models.requests.length).toBe(4);
  await button(run, "Cancel").click();
  await expect(run).toContainText("Cancelled");
  await link(run, "Results").click();
  await expect(main(admin)).toContainText("This run has made 3 of 12 calls, so these figures are not final.");

  await admin.goBack();
  await button(run, "Resume").click();
  await expect(run).toContainText("Finished");
  expect(models.requests, "only the call that was cut short is made twice").toHaveLength(13);
});
