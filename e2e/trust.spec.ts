import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { demoOf, download, openFully } from "./support/demo";
import { test } from "./support/fixtures";
import { button, card, field, goTo, heading, link, main } from "./support/screen";

test("a figure leads to its replies, its slices, its checks and its linguists", async ({ owner }) => {
  await openFully(owner, `${await demoOf(owner)}/calibration`);
  await field(owner, "Language").selectOption("en");
  await expect(main(owner)).toContainText("Only replies in this slice count: en.");
  await link(card(owner, "The judge against people").first(), "politeness").click();
  await expect(heading(owner, "The worst disagreements")).toBeVisible();

  const marks = {
    "Judge 4, a person 5": "Confusion matrix",
    "Judge 5, people’s mean 5": "Scatter of scores",
  };
  for (const [name, chart] of Object.entries(marks)) {
    const mark = owner.getByRole("figure", { name: chart }).locator(`a[aria-label^="${name}:"]`);
    await mark.click();
    await expect(heading(owner, name)).toBeVisible();
    const reply = main(owner).locator("section").filter({ hasText: "Simulated verdict" }).first();
    await expect(reply).toContainText(new RegExp(`5Simulated linguist.*Score: ${name[6]}`, "s"));
    await expect(field(owner, "Language")).toHaveValue("en");
  }

  const views = {
    Replies: "Judge against people",
    Slices: "Agreement by system",
    Checks: "Signs of bias",
    Linguists: "Each person against the others",
  };
  for (const [view, title] of Object.entries(views)) {
    await link(owner.getByRole("navigation", { name: "Views" }), view).click();
    await expect(heading(owner, title).first()).toBeVisible();
    await expect(main(owner)).not.toContainText("NaN");
    const { violations } = await new AxeBuilder({ page: owner }).include("main").analyze();
    expect(
      violations.filter(({ impact }) => impact === "serious" || impact === "critical"),
      view,
    ).toEqual([]);
  }
});

test("one click draws the anchors that an undecided criterion needs", async ({ owner }) => {
  await openFully(owner, `${await demoOf(owner)}/calibration`);
  const draw = card(owner, "Next steps")
    .getByRole("button", { name: /^Draw \d+ more$/ })
    .last();
  const count = Number(/\d+/.exec(await draw.innerText())?.[0]);
  await draw.click();
  await expect(card(owner, "Next steps")).toContainText("drawn and waiting to be scored");
  await expect(main(owner)).toContainText(`of ${660 + count} anchors scored`);
});

test("one click gives a report that opens with no network", async ({ owner }) => {
  await owner.goto(await demoOf(owner));
  await goTo(owner, "Report");
  const { name, bytes } = await download(button(owner, "Download the report").first());
  expect(name).toBe("simulated-report.html");

  const reader = await owner.context().newPage();
  const requests: string[] = [];
  reader.on("request", (request) => requests.push(request.url()));
  await reader.setContent(String(bytes));
  await expect(reader.getByRole("main")).toContainText(/SHA-256 [0-9a-f]{64}/);
  await expect(reader.getByRole("img", { name: "Agreement by criterion" })).toContainText("Simulated data");
  expect(requests).toEqual([]);
  const latex = await download(link(reader, "LaTeX").first());
  expect(String(latex.bytes)).toMatch(/\\toprule.*politeness.*\\caption\{Simulated data\./s);
});
