import { expect, type Page } from "@playwright/test";
import { jsonLines, type Pair } from "./pairs";
import { button, card, chooseFile, field, fill, goTo, heading, inSheet, link } from "./screen";

export type Endpoint = { name: string; model: string };

/** Returns the project's path. */
export async function createProject(admin: Page, name: string): Promise<string> {
  await field(admin, "Project name").fill(name);
  await button(admin, "Create the project").click();
  await expect(heading(admin, name)).toBeVisible();
  return new URL(admin.url()).pathname;
}

export async function openProject(page: Page, name: string): Promise<void> {
  await goTo(page, "Projects");
  await page.getByRole("link", { name }).click();
  await expect(heading(page, name)).toBeVisible();
}

export async function addEndpoint(admin: Page, baseUrl: string, key: string, { name, model }: Endpoint) {
  await goTo(admin, "Models");
  await inSheet(admin, "Add an endpoint", "Save", async (sheet) => {
    await fill(sheet, { "Base URL": baseUrl, Model: model, "API key": key, "Name in results": name });
    await button(sheet, "Test connection").click();
    await expect(sheet.getByRole("status")).toContainText("Connected. The model answered");
  });
  await expect(heading(admin, name)).toBeVisible();
}

export async function importPairs(admin: Page, pairs: Pair[], { accept }: { accept: boolean }) {
  await goTo(admin, "Pairs");
  await link(admin, "Import a file").click();
  await chooseFile(admin, "pairs.jsonl", jsonLines(pairs));
  await expect(heading(admin, `${pairs.length} pairs read`)).toBeVisible();
  await admin.getByLabel("Accept them without validation").setChecked(accept);
  await button(admin, `Import ${pairs.length} pairs`).click();
  await expect(heading(admin, `${pairs.length} pairs added`)).toBeVisible();
}

export async function freezeRelease(admin: Page): Promise<void> {
  await goTo(admin, "Releases");
  await inSheet(admin, "New release", "Freeze the release");
  await expect(heading(admin, "Release 1")).toBeVisible();
}

export async function runRelease(admin: Page, systems: Endpoint[], judge: Endpoint): Promise<void> {
  await goTo(admin, "Runs");
  await inSheet(admin, "New run", "Start", async (sheet) => {
    for (const { name } of systems) await sheet.getByRole("checkbox", { name }).check();
    await field(sheet, "Judge").selectOption({ label: judge.name });
  });
  for (const { name } of systems) await expect(card(admin, name)).toContainText("Finished");
}

export async function drawAnchors(admin: Page, size: number): Promise<void> {
  await goTo(admin, "Anchors");
  await inSheet(admin, "New sample", "Draw the sample", (sheet) =>
    field(sheet, "Anchors to draw").fill(String(size)),
  );
  await expect(heading(admin, "Sample 1")).toBeVisible();
}
