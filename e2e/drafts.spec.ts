import { expect } from "@playwright/test";
import { expectSignedIn, signIn } from "./support/accounts";
import { test } from "./support/fixtures";
import { pairFields, pairs } from "./support/pairs";
import { alert, button, expectValues, field, fill, link, main } from "./support/screen";
import { answer, expectDone } from "./support/task-steps";

const typed = pairFields(pairs[0]);

test("a pair being written survives a reload, a lost connection and an expired log-in", async ({ lab }) => {
  const { page, person } = await lab.addMember("Ana", "annotator", "/write");
  await fill(page, typed);
  await field(page, "A is right").check();
  await page.reload();
  await expectValues(page, typed);

  await page.context().setOffline(true);
  await button(page, "Send for validation").click();
  await expect(alert(page)).toContainText("The server could not be reached.");
  await expectValues(page, typed);
  await page.context().setOffline(false);

  await page.context().clearCookies();
  await button(page, "Send for validation").click();
  await expect(alert(page)).toContainText("You are signed out.");
  await expectValues(page, typed);
  await page.reload();
  await signIn(page, person);
  await expect(page).toHaveURL(`${lab.path}/write`);
  await expectValues(page, typed);
  await button(page, "Send for validation").click();
  await expect(main(page)).toContainText("Your pair was sent for validation.");
});

test("a vote being made survives a reload, a lost connection and an expired log-in", async ({ lab }) => {
  await lab.addPairs(pairs.slice(0, 1), { accept: false });
  const { page, person } = await lab.addMember("Ana", "annotator", "/validate");
  await expectDone(page, 0);
  await answer(page, [1]);
  await expect(main(page)).toContainText("as the writer did");
  await page.keyboard.type("211");
  await field(page, "Comment (optional)").fill("Nobody talks like this.");
  await page.reload();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(3);

  await page.context().setOffline(true);
  await button(page, "Submit").click();
  await expect(alert(page)).toContainText("The server could not be reached.");
  await page.context().setOffline(false);

  await page.context().clearCookies();
  await button(page, "Submit").click();
  const opened = page.context().waitForEvent("page");
  await link(page, "Sign in in a new tab, then come back here.").click();
  const tab = await opened;
  await signIn(tab, person);
  await expectSignedIn(tab, person);
  await button(page, "Submit").click();
  await expectDone(page, 1);

  await lab.admin.goto(`${lab.path}/pairs`);
  await lab.admin.getByRole("link", { name: /open window/ }).click();
  await expect(main(lab.admin)).toContainText(/Not natural.*Halves match.*Nobody talks like this\./);
});

test("on a slow connection, the pair form takes no text that it would then lose", async ({ lab }) => {
  const { admin } = lab;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await admin.route("**/_next/static/**/*.js", (route) => released.then(() => route.continue()));
  await admin.goto(`${lab.path}/write`, { waitUntil: "commit" });
  await expect(field(admin, "Situation")).toBeDisabled();
  release();
  await fill(admin, typed);
  await expectValues(admin, typed);
});

test("a draft is not shown to the next person who signs in on that browser", async ({ lab, sharedApp }) => {
  const { page } = await lab.addMember("Ana", "annotator", "/write");
  await fill(page, typed);
  await button(page, "Sign out").click();
  await signIn(page, sharedApp.owner);
  await expectSignedIn(page, sharedApp.owner);
  await page.goto(`${lab.path}/write`);
  // A draft would be restored as the script starts, which is also when this button wakes.
  await expect(button(page, "Send for validation")).toBeEnabled();
  await expect(field(page, "Situation")).toBeEmpty();
});
