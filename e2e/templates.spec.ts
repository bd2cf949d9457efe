import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, card, field, fill, goTo, heading, inSheet, link, main } from "./support/screen";

test("a template is written with a live preview, survives a reload, and sends only its sample to validation", async ({
  lab: { admin, path },
}) => {
  await admin.goto(path);
  await goTo(admin, "Templates");
  await link(admin, "New template").click();
  await fill(admin, {
    Name: "Asking",
    Situation: "You are cold, and {who} sits by the window.",
    "Generation task": "Ask for it to be shut.",
    "Fitting reply 1": "{form} shut the window?",
  });
  const preview = card(admin, "Preview");
  await expect(preview).toContainText("No table has the slot {form}.");
  await button(admin, "Add a table for {who}").click();
  await button(admin, "Add a linked slot").click();
  await button(admin, "Add a row").click();
  await field(admin, "Name of slot 2").fill("form");
  for (const [index, [who, form]] of [
    ["your boss", "Might you"],
    ["a friend", "Can you"],
    ["a child", "Will you"],
  ].entries()) {
    await fill(admin, { [`who, row ${index + 1}`]: who, [`form, row ${index + 1}`]: form });
  }
  await admin.reload();
  for (let turn = 0; turn < 3; turn++) {
    await expect(preview).toContainText(/boss.*Might you|friend.*Can you|child.*Will you/);
    await button(admin, "Show another").click();
  }
  await button(admin, "Save the template").click();
  await expect(heading(admin, "Asking")).toBeVisible();

  await inSheet(admin, "Send a sample to validation", "Send the sample", async (sheet) => {
    await fill(sheet, { "Pairs in the sample": "2", "Bar, in per cent": "30" });
    await expect(sheet).toContainText("At least 2 of the 2 must pass.");
  });
  await inSheet(admin, "Add more pairs", "Add the pairs", (sheet) => field(sheet, "Pairs to add").fill("1"));
  await expect(card(admin, "Version 1")).toContainText("Every combination of this version has been drawn.");
  await goTo(admin, "Pairs");
  await expect(main(admin).getByRole("cell", { name: "In validation" })).toHaveCount(2);
  await expect(main(admin).getByRole("cell", { name: "Waits for its sample" })).toHaveCount(1);
});
