import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairs } from "./support/pairs";
import { button, card, field, goTo, inSheet, link, main } from "./support/screen";

test("a pair is found and relabelled, and the next release is split and shows the change", async ({
  lab,
}) => {
  const { admin } = lab;
  await lab.addPairs(pairs.slice(0, 8), { accept: true });
  await post(admin, `${lab.path}/releases`, { name: "Release 1" });
  await admin.goto(lab.path);
  await goTo(admin, "Pairs");
  await field(admin, "Search the pairs’ text").fill("PEPPER");
  await button(admin, "Search").click();
  await expect(main(admin).getByRole("table").getByRole("link")).toHaveCount(1);
  await field(admin, "Select this page").check();
  await inSheet(admin, "Edit 1 pair", "Apply to 1 pair", async (sheet) => {
    await field(sheet, "Change").selectOption("addPhenomenon");
    await field(sheet, "Phenomenon").selectOption("humour");
    await field(sheet, "Pairs that are accepted").selectOption("keep");
  });
  await expect(main(admin)).toContainText("Changed 1 pair.");
  await link(admin, "Clear").click();
  await expect(field(admin, "Search the pairs’ text")).toHaveValue("");

  await goTo(admin, "Releases");
  await inSheet(admin, "New release", "Freeze the release", async (sheet) => {
    await field(sheet, "Splits").selectOption("seed");
    await button(sheet, "Check the splits").click();
    await expect(sheet).toContainText("6 in train, 1 in validation and 1 in test.");
  });
  await link(card(admin, "Release 2"), "Splits and changes").click();
  await expect(card(admin, "Compared with Release 1")).toContainText("Revised1Moved between splits7");
  await admin.getByRole("link", { name: /^Revised/ }).click();
  await expect(admin).toHaveURL(/show=revised/);
  await admin.getByRole("link", { name: /pepper/ }).click();
  await expect(card(admin, "History")).toContainText(
    /Edited, as revision 2.*After: indirect speech act\s+humour/s,
  );
});
