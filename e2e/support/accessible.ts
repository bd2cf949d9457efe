import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function seriousFaults(axe: AxeBuilder): Promise<string[]> {
  // The pages have no frames, which is all that the slower, default mode is for.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

export async function expectAccessible(page: Page, path: string): Promise<void> {
  const viewport = page.viewportSize();
  const axe = () => new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
  expect.soft(await seriousFaults(axe().withTags(wcag)), `${path} in light`).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  await expect.soft.poll(overflow, `${path} scrolls sideways on a phone`).toBeLessThanOrEqual(0);
  await page.waitForFunction(
    () => !document.getAnimations().some((change) => change instanceof CSSTransition),
  );
  expect.soft(await seriousFaults(axe().withTags(wcag)), `${path} in dark, on a phone`).toEqual([]);

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(viewport);
}
