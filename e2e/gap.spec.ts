import { expect, type Page } from "@playwright/test";
import { demoOf, openFully } from "./support/demo";
import { apiKey, test } from "./support/fixtures";
import { pairs } from "./support/pairs";
import { button, card, field, heading, link, main } from "./support/screen";

const rowOf = (page: Page, table: string, name: RegExp) =>
  page.getByRole("region", { name: table, exact: true }).getByRole("row", { name });

test("the demo's gap leads from its finding to the pairs behind it, and to the other systems", async ({
  owner,
}) => {
  await openFully(owner, `${await demoOf(owner)}/gap`);
  await expect(rowOf(owner, "By phenomenon", /^irony/)).toContainText("‡ untrusted");
  await expect(rowOf(owner, "By phenomenon", /^politeness/)).toContainText("Trusted");
  await expect(card(owner, "What to do next")).toContainText("Try thinking first");

  await link(owner, "Two halves").click();
  const cell = rowOf(owner, "Understood × said well", /^hard cases/)
    .getByRole("cell")
    .nth(2);
  const count = Number(await cell.innerText());
  await cell.getByRole("link").click();
  await expect(heading(owner, "Replies: hard cases · Understood, but said it badly")).toBeVisible();
  await expect(main(owner).getByText("Right", { exact: true })).toHaveCount(count);

  await owner.goBack();
  await link(owner, "Systems").click();
  await field(owner, "Baseline").selectOption({ label: "Run 2: Simulated small model" });
  await expect(rowOf(owner, "Systems", /small model/)).toContainText("Baseline");
  await link(owner, "Generation").click();
  await expect(main(owner)).toContainText("says it well more often than Simulated small model");
});

test("one click each runs the control and has the references judged", async ({ lab, models }) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 1), { accept: true });
  await lab.startRun(await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey }));
  await admin.goto(`${lab.path}/gap/people`);
  await button(admin, "Run the control").click();
  await expect(admin.getByRole("columnheader", { name: "Without context" })).toBeVisible();
  await button(admin, "Judge the references").click();
  await expect(main(admin)).toContainText("No pair has both a validator’s answer and a judged reference");
  await link(admin, "Read the references").click();
  await expect(card(admin, "Run 3: References")).toContainText("Finished");
  await expect(main(admin)).toContainText("I should have brought a scarf to this desk.");
});
