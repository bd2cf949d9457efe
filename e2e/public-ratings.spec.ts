import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { dataFolder } from "../test/support/data-folder";
import { expectFigures } from "./support/figures";
import { test } from "./support/fixtures";
import { chooseFile, field, link, main } from "./support/screen";

const summeval = join(dataFolder, "ratings/summeval");

test.skip(!existsSync(`${summeval}.csv`), "SummEval's ratings are not in TEST_DATA_DIR");

test("SummEval's public ratings give the reference figures on the dashboard, for every judge", async ({
  lab,
}) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/calibration`);
  await link(admin, "Import ratings").click();
  await chooseFile(admin, "summeval.csv", readFileSync(`${summeval}.csv`));
  await admin.getByRole("button", { name: "Import 57,600 ratings" }).click();
  await link(admin, "See the calibration").click({ timeout: 120_000 });
  await expect(main(admin)).toContainText("These ratings were imported", { timeout: 120_000 });

  const reference = JSON.parse(readFileSync(`${summeval}.expected.json`, "utf8"));
  const judges = new Set<string>(reference.map(({ judge }) => judge));
  await expect(field(admin, "Judge").getByRole("option")).toHaveCount(judges.size);
  for (const judge of judges) {
    await field(admin, "Judge").selectOption(judge);
    const rows = reference
      .filter((row) => row.judge === judge)
      .map((row) => [
        row.criterion,
        {
          n: row.n,
          Spearman: row.spearman,
          Kendall: row.kendall,
          Pearson: row.pearson,
          Kappa: row.kappa,
          "Linear kappa": row.kappaLinear,
          "Quadratic kappa": row.kappaQuadratic,
        },
      ]);
    await expectFigures(admin, "The judge against people", Object.fromEntries(rows));
  }
  const alphas = reference.map((row) => [row.criterion, { "Human alpha": row.humanAlpha }]);
  await expectFigures(admin, "People against each other", Object.fromEntries(alphas));
  // The values of so large a file come first, and the verdicts follow without a reload.
  await expect(main(admin)).toContainText(`${[...judges].at(-1)} cannot be trusted on`);
});
