import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { apiKey, test } from "./support/fixtures";
import { answer, expectDone } from "./support/task-steps";

const subtitles = `1
00:00:01,000 --> 00:00:03,000
- Are you coming tonight?
- I have an exam tomorrow. Ring 202-555-0143.
`;

const verdict = {
  reason: "The exam stands in for a no.",
  hidden: true,
  question: "What does the second speaker mean?",
  meaning: "They will not come",
  distractors: ["They will come late", "They like exams"],
  task: "Decline without saying no.",
  reply: "I have to revise tonight.",
};

test("subtitles are mined, screened, refined into a pair and validated", async ({ lab, models }) => {
  const { admin } = lab;
  models.setScript(() => JSON.stringify(verdict));
  await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  await admin.goto(`${lab.path}/mining?view=sources`);
  await admin.getByLabel("Title and credit").fill("A model-written scene");
  await admin.getByLabel("Licence").fill("CC0 1.0");
  await admin
    .locator("[type=file]")
    .setInputFiles({ name: "scene.srt", mimeType: "text/plain", buffer: Buffer.from(subtitles) });
  await expect(admin.getByText("Ring [phone].")).toBeVisible();
  await expectAccessible(admin, "the preview of a source");
  await admin.getByRole("button", { name: "Add this source" }).click();

  await admin.getByRole("button", { name: "Screen with a model" }).click();
  await admin.getByLabel("Model", { exact: true }).selectOption({ label: lab.name });
  await admin.getByRole("button", { name: "Start screening" }).click();
  await expect(admin.getByText(verdict.reason)).toBeVisible();

  const { page } = await lab.addMember("Rui", "annotator", "/refine");
  await expect(page.getByText("Does the last line mean more")).toBeVisible();
  await page.keyboard.press("2");
  await expect(page.getByText("Nothing is waiting for you")).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByRole("button", { name: "Yes, write the pair" })).toBeEnabled();
  await page.keyboard.press("1");
  const question = page.getByLabel("Understanding question");
  await expect(question).toHaveValue("");
  await page.getByRole("button", { name: "Take the model’s draft" }).click();
  await expect(question).toHaveValue(verdict.question);
  await question.fill("What does the friend mean?");
  await page.reload();
  await expect(question).toHaveValue("What does the friend mean?");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Your pair has gone to validation.")).toBeVisible();

  const validator = (await lab.addMember("Val", "annotator", "/validate")).page;
  await validator.getByRole("radio", { name: verdict.meaning }).click();
  await validator.keyboard.press("Control+Enter");
  await expect(validator.getByText("as the writer did")).toBeVisible();
  await answer(validator, [1, 1]);
  await expectDone(validator, 1);

  await admin.goto(`${lab.path}/mining?status=refined`);
  await admin.getByRole("link", { name: "See the pair" }).click();
  await expect(admin.getByText("Rui · Model-written")).toBeVisible();
  await expect(admin.getByRole("definition")).toHaveText(["A model-written scene", "CC0 1.0"]);
});
