import { expect, type Locator, type Page } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairFields, pairs } from "./support/pairs";
import { field, main } from "./support/screen";
import { answer, criteriaShown, expectDone } from "./support/task-steps";

async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function validate(page: Page, option: number, verdict: number[]): Promise<void> {
  await page.reload();
  await expect(main(page)).toContainText(pairs[0].question);
  await answer(page, [option]);
  await expect(main(page)).toContainText("Is the pair natural?");
  await answer(page, verdict);
  await expectDone(page, 1);
}

test("every kind of task can be done from the page's load with no pointer", async ({ lab, models }) => {
  test.slow();
  const { admin } = lab;
  await admin.request.patch(`/api/v1${lab.path}`, { data: { tieBreakers: 0 } });
  const { page: writer } = await lab.addMember("Wen", "annotator", "/write");
  const { page: first } = await lab.addMember("Ana", "annotator", "/validate");
  const { page: second } = await lab.addMember("Bo", "annotator", "/validate");
  const { page: linguist } = await lab.addMember("Lin", "linguist");

  for (const [label, text] of Object.entries(pairFields(pairs[0]))) {
    await tabTo(field(writer, label));
    await writer.keyboard.insertText(text);
  }
  await tabTo(writer.getByRole("radio").first());
  await writer.keyboard.press("Space");
  await writer.keyboard.press("Control+Enter");
  await expect(main(writer)).toContainText("Your pair was sent for validation.");

  await validate(first, 1, [1, 1]);
  await validate(second, 2, [1, 1]);
  await linguist.goto(`${lab.path}/adjudicate`);
  await expect(main(linguist)).toContainText(pairs[0].question);
  await answer(linguist, [1]);
  await expectDone(linguist, 1);

  models.setScript(({ kind }) => ({ fit: "No", judge: "Score: 4" })[kind] ?? "A");
  const endpointId = await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  await post(admin, `${lab.path}/rounds`, { name: "Round 1", mode: "fitting", endpointId });
  await writer.goto(`${lab.path}/fool`);
  await expect(field(writer, "Your fitting reply")).toBeFocused();
  await writer.keyboard.type("Lovely, I always wanted to be a penguin.");
  await writer.keyboard.press("Control+Enter");
  await expect(field(writer, "Why does it work?")).toBeFocused();
  await writer.keyboard.type("It is a joke that hints.");
  await writer.keyboard.press("Control+Enter");
  await expect(main(writer)).toContainText("You have been through every situation");

  await first.goto(`${lab.path}/verify`);
  await expect(main(first)).toContainText(pairs[0].task);
  await answer(first, [1]);
  await expectDone(first, 1);

  await lab.startRun(endpointId);
  const runs = async () => (await admin.request.get(`/api/v1${lab.path}/runs`)).json();
  await expect.poll(async () => (await runs())[0].status, { timeout: 30_000 }).toBe("finished");
  await post(admin, `${lab.path}/anchor-samples`, { runIds: [(await runs())[0].id], size: 1, overlap: 1 });
  await linguist.goto(`${lab.path}/score`);
  await expect(main(linguist)).toContainText(pairs[0].task);
  await answer(
    linguist,
    (await criteriaShown(linguist)).map(() => 4),
  );
  await expectDone(linguist, 1);
});
