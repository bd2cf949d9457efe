import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { banner, demoOf, openFully, projectPages } from "./support/demo";
import { test } from "./support/fixtures";
import { post } from "./support/lab";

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

test("the pages outside projects are accessible, and fit a phone", async ({ owner, lab }) => {
  const terms = { name: "Open study", entry: "link", consent: "I agree.", practiceItems: 0, testItems: 0 };
  const { campaignId } = await post(lab.admin, `${lab.path}/campaigns`, terms);
  const { url } = await (await lab.admin.request.get(`/api/v1${lab.path}/campaigns/${campaignId}`)).json();
  for (const path of [
    "/",
    "/endpoints",
    "/accounts",
    "/account",
    "/activity",
    "/api-reference",
    "/link/unknown",
  ]) {
    await openFully(owner, path);
    await expectAccessible(owner, path);
  }
  await owner.context().clearCookies();
  for (const path of ["/sign-in", "/return", url]) {
    await openFully(owner, path);
    await expectAccessible(owner, path);
  }
  await expect(owner.getByText("I agree.", { exact: true })).toBeVisible();
});
