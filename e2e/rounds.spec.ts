import { expect } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairs } from "./support/pairs";
import { field, main } from "./support/screen";

test("on a phone and by keyboard, a writer fools the model with a question and says why", async ({
  lab,
  models,
}) => {
  const { admin: page } = lab;
  const { keyboard } = page;
  models.setScript(({ prompt }) => /^([A-Z])\. Nothing/m.exec(prompt)?.[1]);
  await lab.addPairs(pairs.slice(0, 1), { accept: true });
  const endpointId = await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  await post(page, `${lab.path}/rounds`, { name: "Round 1", mode: "question", endpointId });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${lab.path}/fool`);

  await expect(field(page, "Your question")).toBeFocused();
  await expect(main(page)).toContainText("0 done · 1 to go");
  await keyboard.type("What is meant?");
  await keyboard.press("Tab");
  await keyboard.press("Space");
  await keyboard.press("Tab");
  await keyboard.type("A hint");
  await field(page, "Option B").fill("Nothing");
  const composing = { key: "Enter", ctrlKey: true, isComposing: true };
  await field(page, "Option B").dispatchEvent("keydown", composing);
  await page.reload();
  await expect(field(page, "Option A")).toHaveValue("A hint");
  expect(models.requests).toEqual([]);

  await keyboard.press("Control+Enter");
  await expect(main(page)).toContainText("You fooled the model: it chose B.");
  await expect(main(page)).toContainText("No confidence came with this verdict.");
  await expect(field(page, "Why does it work?")).toBeFocused();
  await keyboard.type("It is only implied.");
  await page.reload();
  await expect(field(page, "Why does it work?")).toHaveValue("It is only implied.");
  await expect(main(page)).toContainText("1 done · 0 to go");
  await keyboard.press("Control+Enter");
  await expect(main(page)).toContainText("You have been through every situation");

  await page.goto(`${lab.path}/fools?outcome=unverified`);
  await expect(field(page, "Why does it work?")).toHaveValue("It is only implied.");
});
