import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { post } from "./lab";
import { root } from "./start-app";

export const banner = "Demo project: its models and raters are simulated.";

/** Making it is the longest single request, by far. */
export const demoTimeout = 120_000;

/** The demo's path. It is made once for each person. */
export async function demoOf(owner: Page): Promise<string> {
  return `/projects/${(await post(owner, "/demo-projects", {}, demoTimeout)).projectId}`;
}

/**
 * Read from the app's folders, so that a new page is checked without anyone listing it. An experiment would
 * become the shared demo's newest run, so experiments.spec.ts checks those two pages in a project of its own, as
 * arena.spec.ts does those of a tournament and a game.
 */
export async function projectPages(admin: Page, project: string): Promise<string[]> {
  const get = async (path: string) => (await admin.request.get(`/api/v1${project}${path}`)).json();
  const ids: Record<string, string> = {
    pairId: (await get("/pairs")).rows[0].id,
    userId: (await get("/people?state=paused")).rows[0].userId,
    campaignId: (await get("/campaigns"))[0].id,
    roundId: (await get("/rounds"))[0].id,
    templateId: (await get("/templates"))[0].id,
    releaseId: (await get("/releases"))[0].id,
    runId: (await get("/runs"))[0].id,
  };
  return readdirSync(join(root, "app/projects/[projectId]"), { recursive: true, encoding: "utf8" })
    .filter(
      (file) => file.split(sep).at(-1) === "page.tsx" && !/\[(experiment|tournament|game)Id\]/.test(file),
    )
    .map((file) => (dirname(file) === "." ? project : [project, ...dirname(file).split(sep)].join("/")))
    .map((path) => path.replace(/\[(\w+)\]/g, (_, name) => ids[name]));
}

/** Opens a page and waits until its task or its charts are there too. */
export async function openFully(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.getByRole("heading", { level: 1 }), path).toBeVisible();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  await expect(page.locator("figure:empty")).toHaveCount(0);
}

export async function download(control: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
