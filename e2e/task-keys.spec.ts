import { expect, type Page } from "@playwright/test";
import { test as base } from "./support/fixtures";
import { pairs } from "./support/pairs";
import { alert, button, field, heading, main } from "./support/screen";
import { answer, expectDone } from "./support/task-steps";

const test = base.extend<{ validator: Page }>({
  validator: async ({ lab }, use) => {
    await lab.addPairs(pairs.slice(0, 3), { accept: false });
    const { page } = await lab.addMember("Ana", "annotator", "/validate");
    await expect(main(page)).toContainText(pairs[0].question);
    await use(page);
  },
});

const chosen = (page: Page) => page.getByRole("radio", { checked: true });

async function reveal(page: Page): Promise<void> {
  await answer(page, [1]);
  await expect(main(page)).toContainText("Is the pair natural?");
}

test("a held key does not answer or skip the next item", async ({ validator: page }) => {
  const { keyboard } = page;
  await reveal(page);
  await keyboard.press("1");
  for (const key of ["1", "Control", "Enter"]) await keyboard.down(key);
  await expectDone(page, 1);
  // Pressing a key that is already down is how Playwright repeats it.
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  await keyboard.up("Control");
  await keyboard.down("1");
  await keyboard.up("1");
  await expect(chosen(page)).toHaveCount(0);
  await expect(alert(page)).toHaveCount(0);

  await keyboard.down("s");
  await expect(main(page)).toContainText(pairs[2].question);
  await keyboard.down("s");
  await keyboard.up("s");
  await reveal(page);
  await expect(main(page)).toContainText(pairs[2].reference);
});

test("a double click stores one answer", async ({ validator: page, lab }) => {
  const submits: string[] = [];
  page.on("request", (request) => request.url().endsWith("/submit") && submits.push(request.url()));
  await reveal(page);
  await page.keyboard.type("11");
  await button(page, "Submit").dblclick();
  await expect(main(page)).toContainText(pairs[1].question);
  await expectDone(page, 1);
  expect(submits).toHaveLength(1);

  await lab.admin.goto(`${lab.path}/pairs`);
  await lab.admin.getByRole("link", { name: /open window/ }).click();
  await expect(main(lab.admin).getByRole("listitem").filter({ hasText: "Chose A" })).toHaveCount(1);
});

test("the second half of a slow double click does not skip the next item", async ({ validator: page }) => {
  await button(page, "Skip").hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(main(page)).toContainText(pairs[1].question);
  await button(page, "Skip").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await reveal(page);
  await expect(main(page)).toContainText(pairs[1].reference);
});

test("keys do nothing in a text field, in the help, or while an input method composes", async ({
  validator: page,
}) => {
  await reveal(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Undo your last choice");
  await page.keyboard.type("1s");
  await page.keyboard.press("Escape");
  const comment = field(page, "Comment (optional)");
  await comment.pressSequentially("us 12?");
  // The browser's own composition: pinyin is typed, and Enter arrives before the word is confirmed.
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  for (const modifiers of [0, 2]) {
    await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", modifiers });
  }
  await ime.send("Input.insertText", { text: "你好" });
  await expect(comment).toHaveValue("us 12?你好");
  await expect(chosen(page)).toHaveCount(0);
  await expect(alert(page)).toHaveCount(0);

  await page.keyboard.press("Control+Enter");
  await expect(alert(page)).toHaveText("Answer every question first.");
});

test("U undoes a choice, and a skipped task comes back only when asked for", async ({ validator: page }) => {
  await page.keyboard.type("23u");
  await expect(chosen(page)).toHaveAccessibleName(new RegExp(pairs[0].options[1]));
  for (const { question } of pairs.slice(0, 3)) {
    await expect(main(page)).toContainText(question);
    await page.keyboard.press("s");
  }
  await expect(heading(page, "Nothing is waiting for you")).toBeVisible();
  await page.reload();
  await button(page, "Bring back 3 skipped tasks").click();
  await expect(main(page)).toContainText(pairs[0].question);
});
