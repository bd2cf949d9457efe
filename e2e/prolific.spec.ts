import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { download } from "./support/demo";
import { test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairFields, pairs } from "./support/pairs";
import { alert, button, field, fill, heading, inSheet, link, main } from "./support/screen";
import { answer, expectDone } from "./support/task-steps";

const pid = "5f3a9c0e1b2d4c6f8a7e9d01";

/** A careful person gives each gold pair its known verdict, and finds any other sound. */
async function validateCarefully(page: Page, gold): Promise<void> {
  await expect(page.getByRole("button", { name: /^Answer/ })).toBeVisible();
  const asked = await main(page).innerText();
  const known = gold.find(({ pair }) => pair.options.every((option) => asked.includes(option)));
  const { answer: key } = known?.pair ?? pairs.find(({ question }) => asked.includes(question));
  await page.getByRole("radio").nth(key).tap();
  await page.getByRole("button", { name: /^Answer/ }).tap();
  await expect(main(page)).toContainText("Is the pair natural?");
  await answer(page, [1, known?.good === false ? 2 : 1]);
}

test("someone from Prolific goes from the link to the completion code on a phone, and is then paid once", async ({
  lab,
  sharedApp,
  openBrowser,
}) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 2), { accept: false });
  await post(admin, `${lab.path}/guidelines`, { text: "Trust your first reading." });
  await admin.goto(`${lab.path}/campaigns/new`);
  await expect(button(admin, "Open the campaign")).toBeEnabled();
  await fill(admin, {
    Name: "Evening study",
    "Completion code": "C0FFEE",
    "Pairs written: most for one person": "1",
    "Pairs written: pay for each": "0.60",
    "Validations: most for one person": "1",
    "Validations: pay for each": "0,15",
    "Budget (optional)": "1,000",
    "indirect speech act, en": "5",
    "Practice items": "1",
    "Test items": "2",
  });
  await button(admin, "Open the campaign").click();
  await expect(main(admin)).toContainText("with no symbol or thousands mark");
  await field(admin, "Budget (optional)").fill("1000");
  await button(admin, "Open the campaign").click();
  const template = await field(admin, "Paste this into the study’s URL on Prolific").inputValue();
  const url = template.replace("{{%PROLIFIC_PID%}}", pid).replace(/\{\{%\w+%\}\}/g, "abc123");
  const { rows: gold } = await (await admin.request.get(`/api/v1${lab.path}/gold`)).json();
  // Hidden gold would come at a random place.
  await admin.request.patch(`/api/v1${lab.path}/quality-rules`, { data: { goldPercent: 0 } });

  const page = await openBrowser(sharedApp, { viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(template);
  await expect(main(page)).toContainText("This link lacks your Prolific id.");
  await page.goto(url);
  await expect(main(page)).toContainText("£0.60 each");
  await expectAccessible(page, "consent");
  await button(page, "I agree, and want to take part").tap();
  await expect(main(page)).toContainText("Trust your first reading.");
  await button(page, "I have read them").tap();

  await expect(heading(page, "Practice")).toBeVisible();
  await validateCarefully(page, gold);
  await expect(main(page)).toContainText("That is right.");
  await expectAccessible(page, "feedback");
  await page.keyboard.press("Control+Enter");
  await expect(heading(page, "Qualification test")).toBeVisible();
  await validateCarefully(page, gold);
  await expectDone(page, 1);
  await validateCarefully(page, gold);
  await expect(main(page)).toContainText("You can finish once there is nothing left to do.");
  await expectAccessible(page, "the list of work");

  // The same address opens nothing in another browser, but brings this one back after its log-in has expired.
  const stranger = await openBrowser(sharedApp);
  await stranger.goto(url);
  await button(stranger, "I agree, and want to take part").click();
  await expect(alert(stranger)).toContainText("This Prolific id has already started.");
  await page.context().clearCookies();
  await page.goto(url);
  await button(page, "I agree, and want to take part").tap();

  await main(page)
    .getByRole("link", { name: /^Write/ })
    .tap();
  await expect(main(page)).toContainText("Write a pair about indirect speech act, in English.");
  await expect(main(page)).toContainText("0 done · 1 to go");
  await button(page, "Guidelines").tap();
  await expect(page.getByRole("dialog")).toContainText("Trust your first reading.");
  await page.keyboard.press("Escape");
  await fill(page, pairFields(pairs[2]));
  await field(page, "A is right").check();
  await page.getByRole("button", { name: /^Send for validation/ }).tap();
  await link(page, "Go on").tap();
  await main(page)
    .getByRole("link", { name: /^Validate/ })
    .tap();
  await validateCarefully(page, gold);
  await link(page, "Go on").tap();
  await button(page, "Finish").tap();
  await expect(link(page, "Complete on Prolific")).toHaveAttribute(
    "href",
    "https://app.prolific.com/submissions/complete?cc=C0FFEE",
  );
  await expect(main(page)).toContainText(/Earned so far\s*£0\.75/);

  await page.getByText("Your personal link").first().tap();
  await stranger.goto(await field(page, "Your personal link").inputValue());
  await expect(button(stranger, "Sign out")).toBeVisible();

  await admin.reload();
  await expect(main(admin)).toContainText("You owe £0.75.");
  await inSheet(admin, "Record a payout", "Record a payout");
  expect((await download(link(admin, "Prolific bonuses"))).bytes.toString()).toBe(`${pid},0.75\n`);
  await expect(button(admin, "Record a payout")).toHaveCount(0);
});
