import { expect } from "@playwright/test";
import { createProject, drawAnchors, freezeRelease, importPairs, runRelease } from "./support/admin-steps";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairs } from "./support/pairs";
import { card, goTo, main } from "./support/screen";
import { answer, criteriaShown, workThrough } from "./support/task-steps";

test("one person gets from a file to both dashboards, which disclose the checks that were skipped", async ({
  owner,
  models,
}) => {
  const model = { name: "The only model", model: "scripted" };
  await post(owner, "/endpoints", { ...model, baseUrl: models.baseUrl, apiKey });
  await owner.goto("/");
  await createProject(owner, "On my own");
  await importPairs(owner, pairs.slice(0, 5), { accept: true });
  await freezeRelease(owner);
  await runRelease(owner, [model], model);
  await drawAnchors(owner, 4);
  await expect(card(owner, "Sample 1"), "one score an anchor is enough").toContainText("0 of 4");

  let score = 0;
  await workThrough(owner, "Score", async () => {
    score += 1;
    const criteria = await criteriaShown(owner);
    await answer(owner, Array(criteria.length).fill(score));
  });

  await goTo(owner, "Calibration");
  await expect(main(owner)).toContainText("4 anchors were scored by an admin, and may not have been blind.");
  await expect(main(owner)).toContainText("has 5 pairs. 5 were not validated. 5 are model-written.");
  await expect(main(owner)).toContainText("No output has been scored by two people.");
  await expect(main(owner)).not.toContainText("NaN");

  await goTo(owner, "Gap");
  await expect(main(owner)).toContainText("There are too few pairs to say whether The only model has a gap");
  await expect(main(owner)).toContainText(/The only model answered [\d.]+% of 5 questions correctly/);
  await expect(main(owner)).toContainText("has 5 pairs. 5 were not validated.");

  await goTo(owner, "Overview");
  await expect(main(owner)).toContainText("You have been round the whole loop.");
});
