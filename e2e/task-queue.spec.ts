import { expect, type Page } from "@playwright/test";
import { signIn } from "./support/accounts";
import { test as base } from "./support/fixtures";
import type { Member } from "./support/lab";
import { pairs } from "./support/pairs";
import { alert, button, field, heading, link, main } from "./support/screen";
import { answer, expectDone } from "./support/task-steps";

/** Enough tasks for one to be fetched ahead. */
const many = Array.from({ length: 16 }, (_, n) => ({
  ...pairs[0],
  question: `What does turn ${n + 1}. mean?`,
}));

const test = base.extend<{ ana: Member }>({
  ana: async ({ lab }, use) => {
    await lab.addPairs(many, { accept: false });
    const ana = await lab.addMember("Ana", "annotator", "/validate");
    await onTask(ana.page, 1);
    await use(ana);
  },
});

const onTask = (page: Page, n: number) => expect(main(page)).toContainText(`turn ${n}.`);

async function reveal(page: Page): Promise<void> {
  await answer(page, [1]);
  await expect(main(page)).toContainText("Is the pair natural?");
}

test("the next task shows before the server answers, and the answer behind it outlasts a lost connection, an expired log-in and a reload", async ({
  ana: { page, person },
  lab,
}) => {
  const stored = async () =>
    (await (await lab.admin.request.get(`/api/v1${lab.path}/people`)).json()).rows[0].answers;
  await reveal(page);
  await page.route("**/submit", (route) => route.abort("internetdisconnected"));
  await answer(page, [1, 1]);
  await onTask(page, 2);
  await expect(alert(page)).toContainText("Your last answer is kept in this browser");
  expect(await stored()).toBe(0);
  await page.unroute("**/submit");
  await button(page, "Send it again").click();
  await expect(alert(page)).toHaveCount(0);
  await expect.poll(stored).toBe(1);

  await reveal(page);
  await page.context().clearCookies();
  await answer(page, [1, 1]);
  await onTask(page, 3);
  await expect(alert(page)).toContainText("You are signed out.");
  await page.reload();
  await signIn(page, person);
  await expect(page).toHaveURL(`${lab.path}/validate`);
  await onTask(page, 3);
  await expectDone(page, 2);
  expect(await stored()).toBe(2);

  // Someone whose campaign has stopped meanwhile is led to no task's page again.
  await reveal(page);
  await page.route("**/submit", (route) => route.abort("internetdisconnected"));
  await answer(page, [1, 1]);
  await expect(alert(page)).toContainText("Your last answer is kept in this browser");
  await page.goto(lab.path);
  await expect(alert(page)).toContainText("Your last answer is kept in this browser");
  await page.unroute("**/submit");
  await page.reload();
  await expect.poll(stored).toBe(3);
  await expect(alert(page)).toHaveCount(0);
});

test("U takes back a submitted answer with its comment, and a report reaches the admin", async ({
  ana: { page },
  lab,
}) => {
  await reveal(page);
  await page.keyboard.type("211");
  await field(page, "Comment (optional)").fill("Too stiff.");
  await page.keyboard.press("Control+Enter");
  await onTask(page, 2);
  await page.keyboard.press("u");
  await onTask(page, 1);
  await expectDone(page, 0);
  await expect(field(page, "Comment (optional)")).toHaveValue("Too stiff.");
  await page.keyboard.type("uuu");
  await answer(page, [1, 1]);
  await onTask(page, 2);

  await button(page, "Report").click();
  await field(page, "Details (optional)").fill("<b>Rude</b>");
  await button(page, "Report it and move on").click();
  await onTask(page, 3);

  // Leaving the page lets the tasks in hand go.
  const released = page.waitForResponse("**/released-assignments");
  await link(page, "Overview").click();
  expect((await released).request().postDataJSON().assignmentIds).toHaveLength(2);
  await page.goBack();

  const { admin } = lab;
  await admin.goto(`${lab.path}/pairs`);
  await main(admin).getByRole("table").getByRole("link").last().click();
  await expect(main(admin).getByRole("listitem").filter({ hasText: "Chose A" })).toHaveText(
    /Chose A, the keyNatural/,
  );
  await admin.goto(lab.path);
  await main(admin)
    .getByRole("link", { name: /Reported items/ })
    .click();
  await expect(main(admin)).toContainText("<b>Rude</b>");
  await button(admin, "Reject the pair").click();
  await expect(heading(admin, "No reports here")).toBeVisible();

  await admin.goto(`${lab.path}/quality`);
  await link(admin, "Ana").click();
  await button(admin, "Reject").click();
  await field(admin, "Reason (optional)").fill("Too hasty.");
  await admin.getByRole("dialog").getByRole("button", { name: "Reject" }).click();
  await expect(button(admin, "Undo the rejection")).toBeVisible();
  await page.reload();
  await expect(main(page)).toContainText(
    "An admin has ended your work in this project. They wrote: Too hasty.",
  );
});
