import { expect } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";

const draft = {
  situation: "At a wake, Tom reaches for a third sandwich.\nJune: They were meant to last the afternoon.",
  question: "What does June mean?",
  meaning: "He should stop eating them",
  distractors: ["They keep well", "The wake is long", "She made them early"],
  task: "You are June. Hint that the wine is running low.",
  reply: "I think that was the last bottle but one.",
  trap: "It reads as a remark on freshness.",
};

test("an attacker's pair goes to validators, and its repeat does not", async ({ lab, models }) => {
  const { admin, path } = lab;
  models.setScript(({ kind }) => (kind === "other" ? JSON.stringify(draft) : undefined));
  await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  await admin.goto(`${path}/attacker`);
  await admin.getByRole("button", { name: "New round" }).click();
  for (const name of ["attackerId", "targetId"])
    await admin.locator(`[name=${name}]`).selectOption({ label: lab.name });
  await admin.locator("[name=drafts]").fill("2");
  await admin.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(admin.getByText("Finished", { exact: true })).toBeVisible({ timeout: 30_000 });

  const { page } = await lab.addMember("Ann", "annotator", "/validate");
  await expect(page.getByText("They were meant to last the afternoon.")).toBeVisible();
  expect((await (await admin.request.get(`/api/v1${path}/pairs`)).json()).total).toBe(1);
});

test("simulated conversations pause at their budget, go on, and reach a linguist blind", async ({
  lab,
  models,
}) => {
  const { admin, path } = lab;
  models.setScript(({ prompt }) =>
    prompt.includes("Score:") ? "A marked verdict.\nScore: 4" : "That will do. [END]",
  );
  await post(admin, "/endpoints", {
    name: lab.name,
    model: "scripted",
    baseUrl: models.baseUrl,
    apiKey,
    inputPrice: 1000,
    outputPrice: 1000,
    concurrency: 1,
  });
  await post(admin, `${path}/starter-scenarios`, {});
  await admin.goto(`${path}/conversations`);
  await admin.getByRole("button", { name: "New run" }).click();
  for (const name of ["targetId", "userModelId", "judgeId"])
    await admin.locator(`[name=${name}]`).selectOption({ label: lab.name });
  await admin.getByLabel("Budget").fill("0.01");
  await admin.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  await expect(admin.getByText("The budget is spent.")).toBeVisible({ timeout: 30_000 });
  expect(models.requests).toHaveLength(1);
  await admin.getByLabel("Budget").fill("");
  await admin.getByRole("button", { name: "Resume" }).click();

  await admin.getByRole("button", { name: "Draw" }).click({ timeout: 60_000 });
  await admin.getByRole("dialog").getByRole("button", { name: "Draw" }).click();
  await expect(admin.getByRole("dialog")).toHaveCount(0);
  const { page } = await lab.addMember("Lin", "linguist", "/score");
  await expect(page.getByText("That will do.").first()).toBeVisible();
  expect(await page.content()).not.toContain("A marked verdict");
});
