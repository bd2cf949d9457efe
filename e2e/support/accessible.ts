import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const besideBuilder = createRequire(createRequire(import.meta.url).resolve("@axe-core/playwright"));
const minified = readFileSync(besideBuilder.resolve("axe-core/axe.min.js"), "utf8");

async function seriousFaults(page: Page): Promise<string[]> {
  // Left to itself, the builder sends axe's whole source twice for every check.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${minified};0`);
  const axe = new AxeBuilder({ page, axeSource: ";" })
    .options({ resultTypes: ["violations"] })
    .withTags(wcag);
  // The pages have no frames, which is all that the slower, default mode is for.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

export async function expectAccessible(page: Page, path: string): Promise<void> {
  const viewport = page.viewportSize();
  // A page has no title for a moment while it refreshes. A fault that stays still fails.
  const faults = () => seriousFaults(page);
  await expect.soft.poll(faults, `${path} in light`).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  await expect.soft.poll(overflow, `${path} scrolls sideways on a phone`).toBeLessThanOrEqual(0);
  await page.waitForFunction(
    () => !document.getAnimations().some((change) => change instanceof CSSTransition),
  );
  await expect.soft.poll(faults, `${path} in dark, on a phone`).toEqual([]);

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(viewport);
}
