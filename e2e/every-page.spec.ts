import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { banner, demoOf, openFully, projectPages } from "./support/demo";
import { test } from "./support/fixtures";

const wcag = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function seriousFaults(axe: AxeBuilder): Promise<string[]> {
  // The pages have no frames, which is all that the slower, default mode is for.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

async function checkPage(page: Page, path: string): Promise<void> {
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
  await page.setViewportSize({ width: 1280, height: 720 });
}

test("every page of the demo says that it is simulated, is accessible, and fits a phone", async ({
  owner,
}) => {
  const pages = await projectPages(owner, await demoOf(owner));
  expect(pages.length).toBeGreaterThan(20);
  for (const path of pages) {
    await openFully(owner, path);
    await expect(owner.getByText(banner), path).toBeVisible();
    await checkPage(owner, path);
  }
});

test("the pages outside projects are accessible, and fit a phone", async ({ owner }) => {
  for (const path of ["/", "/endpoints", "/accounts", "/account", "/link/unknown"]) {
    await openFully(owner, path);
    await checkPage(owner, path);
  }
  await owner.context().clearCookies();
  await openFully(owner, "/sign-in");
  await checkPage(owner, "/sign-in");
});
