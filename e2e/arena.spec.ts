import type { Page } from "@playwright/test";
import { expect } from "@playwright/test";
import { scriptedPlayer } from "../test/support/scripted-player";
import { expectAccessible } from "./support/accessible";
import { openFully } from "./support/demo";
import { apiKey, test } from "./support/fixtures";

/** Makes the move that the page asks for, and says which kind it was. */
async function move(page: Page): Promise<string> {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  if (await button("Say it").isVisible()) {
    await page.getByLabel("What do you say").fill("I <b>like</b> this team.");
    await page.keyboard.press("Control+Enter");
    return "speak";
  }
  if (await button("Propose").isVisible()) {
    const size = Number(/\d/.exec(await page.getByText(/^Choose \d players/).innerText())?.[0]);
    for (let seat = 0; seat < size; seat++) await page.getByRole("checkbox").nth(seat).check();
    await button("Propose").click();
    return "propose";
  }
  if (await button("Name them").isVisible()) {
    await page.getByRole("radio").first().check();
    await button("Name them").click();
    return "name";
  }
  const voting = await button("Approve").isVisible();
  await button(voting ? "Approve" : "Success").click();
  return voting ? "vote" : "card";
}

test("a person plays a whole game with agents on a phone, reloading on the way, and an admin replays it", async ({
  lab,
  models,
}) => {
  test.setTimeout(240_000);
  const { admin, path } = lab;
  models.setScript(scriptedPlayer);
  await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  const { page } = await lab.addMember("Ann", "annotator");

  await admin.goto(`${path}/arena`);
  await admin.getByRole("button", { name: "New table" }).click();
  await admin.getByRole("checkbox", { name: "Olga" }).uncheck();
  await admin.getByRole("checkbox", { name: "Ann" }).check();
  await admin.getByLabel("Model", { exact: true }).selectOption({ label: lab.name });
  await admin.getByLabel("Players", { exact: true }).selectOption("5");
  await admin.getByRole("button", { name: "Open the table" }).click();
  await expect(admin.getByText("Not begun")).toBeVisible();
  const replay = admin.url();
  await admin.goto("about:blank");

  await page.getByRole("link", { name: "Play Avalon" }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  const received: Promise<string>[] = [];
  page.on("response", (response) => received.push(response.text().catch(() => "")));
  await page.getByRole("link", { name: "A game of Avalon" }).click();
  await page.getByRole("button", { name: "Take your seat" }).click();

  const [asked, over] = [
    page.getByRole("heading", { name: "Your move" }),
    page.getByText(/Your side has (won|lost)/),
  ];
  const made = new Set<string>();
  for (;;) {
    await expect(asked.or(over)).toBeVisible({ timeout: 30_000 });
    if (await over.isVisible()) break;
    const speech = page.getByLabel("What do you say");
    if (!made.has("speak") && (await speech.isVisible())) {
      await speech.fill("Half a thought");
      await page.reload();
      await expect(speech).toHaveValue("Half a thought");
      await expectAccessible(page, "a seat");
    }
    const form = await page.locator("main form").elementHandle();
    made.add(await move(page));
    await form?.waitForElementState("hidden");
  }
  expect([...made]).toEqual(expect.arrayContaining(["speak", "vote"]));
  await expect(page.getByText("I <b>like</b> this team.").first()).toBeAttached();
  expect((await Promise.all(received)).join()).not.toContain("secret-");

  await admin.goto(replay);
  await admin.getByRole("button", { name: "To the start" }).click();
  await admin.getByRole("button", { name: "Step forward" }).click();
  await expect(admin.getByRole("log")).toHaveText(/^Player\s\d proposes Player\s\d and Player\s\d\.$/);
  const table = admin.getByRole("region", { name: "The table" });
  await expect(table.getByText("Merlin")).toHaveCount(0);
  await admin.getByLabel("Watch as").selectOption("all");
  await expect(table.getByText("Merlin")).toBeVisible();
  await admin.getByRole("button", { name: "To the end" }).click();
  const speech = admin.getByRole("listitem").filter({ hasText: "Well, this team looks sound" }).first();
  await speech.getByText(/^Behind Player/).click();
  await expect(speech.locator("ins").first()).toContainText("Well");
  await expect(speech.getByText("How the others would read it")).toBeVisible();
  await expectAccessible(admin, "a replay");
  await speech.getByRole("button", { name: "Send on" }).click();
  await admin.getByRole("button", { name: "Send", exact: true }).click();
  await admin.getByRole("link", { name: "Sent to Refine" }).click();
  await expect(admin.getByText("Well, this team looks sound to me.").first()).toBeVisible();
});

test("an admin prices a tournament, approves a speech, reads the results, and checks the judge against a linguist", async ({
  lab,
  models,
}) => {
  test.setTimeout(240_000);
  const { admin, path } = lab;
  models.setScript(scriptedPlayer);
  await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });

  await admin.goto(`${path}/arena`);
  await admin.getByRole("button", { name: "New tournament" }).click();
  await admin.getByRole("button", { name: "Ablations for good" }).click();
  for (const number of [6, 5, 4, 3])
    await admin.getByRole("button", { name: `Remove condition ${number}` }).click();
  for (const label of ["Model", "Judge"])
    await admin.getByLabel(label, { exact: true }).selectOption({ label: lab.name });
  for (const label of ["Deals", "Positions to compare", "Seatings of each probe"])
    await admin.getByLabel(label).fill("1");
  await admin.getByRole("checkbox", { name: "Approve each speech" }).check();
  await admin.getByRole("button", { name: "Estimate the cost" }).click();
  await expect(admin.getByText(/2 games: about [\d,]+ calls/)).toBeVisible();
  expect(models.requests).toEqual([]);
  await expectAccessible(admin, "the tournament form");
  await admin.getByRole("button", { name: "Start" }).click();

  await admin.getByRole("link", { name: "2 speeches wait for approval" }).click({ timeout: 30_000 });
  for (const game of [0, 1]) {
    await admin.getByRole("link", { name: "Deal 1" }).nth(game).click();
    await admin.getByRole("button", { name: "Keep it back" }).click();
    await expect(admin.getByRole("log").getByText("Kept back")).toBeVisible();
    await admin.getByRole("button", { name: "Stop approving speeches" }).click();
    await expect(admin.getByRole("button", { name: "Stop approving speeches" })).toHaveCount(0);
    await admin.getByRole("link", { name: "Games", exact: true }).click();
  }
  await admin.getByRole("button", { name: "Ask linguists" }).click({ timeout: 60_000 });
  await admin.getByRole("button", { name: "Draw" }).click();
  await expect(admin.getByRole("link", { name: "Judge and linguists" })).toBeVisible();
  await expectAccessible(admin, "a tournament's games");
  const base = admin.url().replace(/\/games$/, "");
  for (const [page, heading] of [
    ["", "Reasoning probes"],
    ["/comparisons", /speaks, as/],
  ] as const) {
    await openFully(admin, base + page);
    await expect(admin.getByRole("heading", { name: heading })).toBeVisible();
    await expectAccessible(admin, base + page);
  }

  const { page } = await lab.addMember("Lin", "linguist", "/score");
  await expect(page.getByRole("heading", { name: "Compare" })).toBeVisible();
  await expectAccessible(page, "a comparison");
  for (const key of [..."121212", "Control+Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("Replies come here")).toBeVisible();
  await admin.getByRole("link", { name: "Judge and linguists" }).click();
  await expect(admin.getByText("People have answered 1 comparison.")).toBeVisible();
  await expectAccessible(admin, "the judge on speeches");
});
