import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { banner, demoOf, openFully, projectPages } from "./support/demo";
import { test } from "./support/fixtures";

test("every page of the demo says that it is simulated, is accessible, and fits a phone", async ({
  owner,
}) => {
  const pages = await projectPages(owner, await demoOf(owner));
  expect(pages.length).toBeGreaterThan(20);
  test.setTimeout(pages.length * 20_000);
  for (const path of pages) {
    await openFully(owner, path);
    await expect(owner.getByText(banner), path).toBeVisible();
    await expectAccessible(owner, path);
  }
});

test("the pages outside projects are accessible, and fit a phone", async ({ owner }) => {
  for (const path of ["/", "/endpoints", "/accounts", "/account", "/link/unknown"]) {
    await openFully(owner, path);
    await expectAccessible(owner, path);
  }
  await owner.context().clearCookies();
  await openFully(owner, "/sign-in");
  await expectAccessible(owner, "/sign-in");
});
