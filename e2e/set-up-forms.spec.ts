import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { pairFields, pairs } from "./support/pairs";
import { alert, button, expectValues, field, fill, goTo, inSheet, link, main } from "./support/screen";

test("a rubric being edited survives Escape and someone else's save", async ({ lab }) => {
  const { admin } = lab;
  const { page: linguist } = await lab.addMember("Lea", "linguist", "/rubrics");
  await admin.goto(`${lab.path}/rubrics`);
  for (const page of [admin, linguist]) await main(page).getByText("non-redundancy", { exact: true }).click();

  const typed = { Question: "Does every word do some work?" };
  await button(linguist, "Edit").click();
  await fill(linguist, typed);
  const asked = linguist.waitForEvent("dialog").then((question) => question.dismiss());
  await linguist.keyboard.press("Escape");
  await asked;
  await expectValues(linguist, typed);

  await inSheet(admin, "Edit", "Save", (sheet) => fill(sheet, { Question: "Is it brief?" }));
  await button(linguist, "Save").click();
  await expect(alert(linguist)).toContainText("Someone saved a newer version");
  await expect(linguist.getByText("version 2")).toBeAttached();
  await expectValues(linguist, typed);
  await button(linguist, "Save").click();
  await expect(main(linguist)).toContainText("version 3");
  await expect(main(linguist)).toContainText(typed.Question);
});

test("a new phenomenon is offered to writers, who can edit what they wrote", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/guidelines`);
  await inSheet(admin, "Add a phenomenon", "Save", (sheet) =>
    fill(sheet, { Name: "Hedging", Guideline: "Someone softens a claim." }),
  );

  const { page } = await lab.addMember("Ana", "annotator", "/write");
  await field(page, "Phenomenon").selectOption("hedging");
  await expect(main(page)).toContainText("Someone softens a claim.");
  await fill(page, pairFields(pairs[0]));
  await field(page, "A is right").check();
  await button(page, "Send for validation").click();
  await expect(main(page)).toContainText("Your pair was sent for validation.");

  await goTo(page, "Pairs");
  await page.getByRole("table").getByRole("link").click();
  await link(page, "Edit").click();
  await fill(page, { "Generation task": "Say it less surely." });
  await button(page, "Save the revision").click();
  await expect(main(page)).toContainText("hedging · Ana · revision 2");
  await expect(main(page)).toContainText("Say it less surely.");
});

test("settings name a bad value, and keep a good one", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/settings`);
  const typed = { "People asked first": "3", "Bar for trusting a judge": "0.65" };
  await fill(admin, { ...typed, "Pass score": "9" });
  await button(admin, "Save").click();
  await expect(main(admin)).toContainText("Use a number of 5 or less.");
  await fill(admin, { "Pass score": "5" });
  await button(admin, "Save").click();
  await expect(main(admin)).toContainText("Saved.");
  await admin.reload();
  await expectValues(admin, { ...typed, "Pass score": "5" });
});
