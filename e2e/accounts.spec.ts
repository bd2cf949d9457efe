import { expect } from "@playwright/test";
import { createAccount, expectSignedIn, invite, person, signIn } from "./support/accounts";
import { test } from "./support/fixtures";
import { pairs } from "./support/pairs";
import {
  alert,
  button,
  expectRefused,
  expectValues,
  field,
  fill,
  goTo,
  heading,
  link,
  main,
} from "./support/screen";
import { answer, expectDone } from "./support/task-steps";

test("the owner's link works once", async ({ sharedApp, openBrowser }) => {
  const page = await openBrowser(sharedApp);
  await page.goto(sharedApp.ownerLink);
  await expect(heading(page, "This link no longer works")).toBeVisible();
  const data = { ...person("Late"), token: sharedApp.ownerLink.split("/").at(-1) };
  const response = await page.request.post("/api/v1/accounts", { data });
  expect((await response.json()).error.message).toContain("This link has expired, was used up");
});

test("an invitation outlives a bad form, and admits no more people than it was made for", async ({ lab }) => {
  await lab.admin.goto(lab.path);
  const invitation = await invite(lab.admin, "Linguist", 1);
  const [page, late] = [await lab.newBrowser(), await lab.newBrowser()];
  await page.goto(invitation);
  const typed = { Name: "Lena", "E-mail address": "lena.example.org", Password: "short" };
  await fill(page, typed);
  await button(page, "Create the account").click();
  await expect(field(page, "E-mail address")).toHaveAccessibleDescription(/Enter an e-mail address/);
  await expect(field(page, "Password")).toHaveAccessibleDescription(/Use at least \d+ characters/);
  await expectValues(page, typed);

  await createAccount(page, invitation, person("Lena"));
  await expect(heading(page, lab.name)).toBeVisible();
  await late.goto(invitation);
  await expect(heading(late, "This link no longer works")).toBeVisible();
});

test("a reset link sets a new password once, and ends the old log-ins", async ({ lab }) => {
  const { page: oldBrowser, person: ana } = await lab.addMember("Ana", "annotator");
  await lab.admin.goto(`${lab.path}/members`);
  await button(lab.admin.getByRole("row", { name: ana.email }), "Manage").click();
  await button(lab.admin, "Make a reset link").click();
  const reset = await field(lab.admin, "Reset link").inputValue();

  const page = await lab.newBrowser();
  const renewed = { ...ana, password: "a password that she remembers" };
  await page.goto(reset);
  await field(page, "New password").fill(renewed.password);
  await button(page, "Set the password").click();
  await expectSignedIn(page, ana);
  await page.goto(reset);
  await expect(heading(page, "This link no longer works")).toBeVisible();

  await oldBrowser.reload();
  await signIn(oldBrowser, ana);
  await expect(alert(oldBrowser)).toHaveText("The e-mail address or the password is wrong.");
  await expect(field(oldBrowser, "E-mail address")).toHaveValue(ana.email);
  await signIn(oldBrowser, renewed);
  await expectSignedIn(oldBrowser, ana);
});

test("a removed member is refused on their next request", async ({ lab }) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 1), { accept: false });
  const { page, person: ana } = await lab.addMember("Ana", "annotator", "/validate");
  await expectDone(page, 0);

  await admin.goto(`${lab.path}/members`);
  await button(admin.getByRole("row", { name: ana.email }), "Manage").click();
  admin.once("dialog", (question) => question.accept());
  await button(admin, "Remove from the project").click();
  await expect(admin.getByRole("dialog")).toBeHidden();
  await expect(main(admin)).not.toContainText(ana.email);

  await answer(page, [1]);
  await expect(alert(page)).toContainText("a project that you are not in");
  await link(page, "Write").click();
  await expectRefused(page);
  await page.reload();
  await expectRefused(page);
  await link(page, "Go to your projects").click();
  await expect(heading(page, "You are in no project")).toBeVisible();
});

test("after signing out, neither the Back button nor the API shows the project", async ({ lab }) => {
  const { page } = await lab.addMember("Ana", "annotator");
  await goTo(page, "Guidelines");
  await button(page, "Sign out").click();
  await expect(heading(page, "Sign in")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "Sign in")).toBeVisible();
  expect((await page.request.get(`/api/v1${lab.path}`)).status()).toBe(401);
});
