import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { download, openFully } from "./support/demo";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";

test("an admin prices a grid, runs it, reads the thoughts behind a reply, and exports training data", async ({
  lab,
  models,
}) => {
  const { admin, path } = lab;
  models.setScript(({ kind }) => (kind === "other" ? "She sounds cold." : undefined));
  await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey });
  await post(admin, `${path}/starter-pairs`, { accept: true });
  const splitting = { by: "seed", shares: { train: 80, validation: 0, test: 20 } };
  await post(admin, `${path}/releases`, { name: "Split", splitting });

  await admin.goto(`${path}/experiments`);
  await admin.getByRole("button", { name: "New experiment" }).click();
  await admin.getByRole("checkbox", { name: lab.name }).check();
  await admin.getByLabel("Judge", { exact: true }).selectOption({ label: lab.name });
  await admin.getByRole("checkbox", { name: "politeness" }).check();
  await admin.getByRole("button", { name: "Estimate the cost" }).click();
  await expect(admin.getByText(/2 arms on \d+ pairs/)).toBeVisible();
  expect(models.requests).toEqual([]);
  await admin.getByRole("button", { name: "Start" }).click();

  await expect(admin.getByRole("heading", { name: "Each arm less its baseline" })).toBeVisible({
    timeout: 60_000,
  });
  await expectAccessible(admin, "an experiment's results");
  await admin.getByRole("link", { name: "Replies side by side" }).click();
  await admin.getByText("The 2 calls behind it").click();
  await expect(admin.getByText("She sounds cold.", { exact: true })).toBeVisible();
  await expectAccessible(admin, "an experiment's replies");

  await openFully(admin, `${path}/experiments/training`);
  const { bytes } = await download(admin.getByRole("button", { name: /Download \d+ rows/ }));
  expect(JSON.parse(bytes.toString().split("\n")[0]).messages).toMatchObject([
    { role: "user" },
    { role: "assistant" },
  ]);
});
