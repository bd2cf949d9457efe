import { expect } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { post } from "./support/lab";
import { pairs } from "./support/pairs";
import { button, card, field, goTo, inSheet, link, main } from "./support/screen";

test("an admin tunes a draft, measures it and adopts it, and a linguist sees none of its guidance", async ({
  lab,
  models,
}) => {
  const { admin, path } = lab;
  const get = async (route: string) => (await admin.request.get(`/api/v1${path}${route}`)).json();
  await admin.goto(`${path}/workshop`);
  await expect(main(admin)).toContainText("Nothing to tune on yet");

  await lab.addPairs(pairs, { accept: true });
  await lab.startRun(await lab.addEndpoint({ baseUrl: models.baseUrl, apiKey }));
  await expect.poll(async () => (await get("/runs"))[0].status).toBe("finished");
  const runIds = [(await get("/runs"))[0].id];
  const { sampleId } = await post(admin, `${path}/anchor-samples`, { runIds, overlap: 1 });
  let { task } = await post(admin, `${path}/assignments`, { kind: "anchor" });
  for (let count = 0; task; count++) {
    const scores = task.view.criteria.map(({ name }: { name: string }) => ({
      criterion: name,
      score: 1 + (count % 5),
    }));
    const answer = { kind: "anchor", scores };
    ({ task } = await post(admin, `${path}/assignments/${task.assignmentId}/submit`, { answer }));
  }

  const asked: string[] = [];
  admin.on("dialog", (question) => {
    asked.push(question.message());
    return question.accept();
  });
  await admin.goto(`${path}/workshop?sample=${sampleId}&criterion=coherence`);
  await inSheet(admin, "Ask again", "Start");
  await expect(card(admin, "Is the judge steady?")).toContainText("Same score100.0%");
  await field(admin, "Share of the pairs (%)").fill("50");
  await button(admin, "Set them aside").click();
  await expect(card(admin, "Tuning replies")).toContainText("This is a scripted verdict.");
  expect(asked[0]).toContain("cannot be undone");

  const instructions = "Mind the slithy tone.";
  await field(admin, "Instructions for the judge").fill(instructions);
  await button(admin, "Use as an example").first().click();
  await button(admin, "Type an example").click();
  await admin.reload();
  await expect(field(admin, "Instructions for the judge")).toHaveValue(instructions);
  await expect(button(admin, "In your draft")).toBeVisible();
  await button(admin, "Try on the tuning split").click();
  await expect(field(admin, "Reply")).toBeFocused();
  await button(admin, "Remove example 2").click();
  await button(admin, "Try on the tuning split").click();
  await expect(main(admin)).toContainText("is not shown to differ from the original judge");
  await expect(main(admin)).toContainText("1 anchor is left out");
  await expect(main(admin)).toContainText("not for reporting");
  expect(models.requests.at(-1)?.prompt).toContain(instructions);

  await button(admin, "Measure on the untouched split").click();
  await expect(main(admin)).toContainText("On coherence, 1 draft has been measured on this split");
  await button(admin, "Adopt").click();
  await expect(main(admin)).toContainText("Adopted as version 2");

  await goTo(admin, "Rubrics");
  await main(admin).getByText("coherence", { exact: true }).first().click();
  await expect(main(admin)).toContainText("The judge also gets instructions and 1 scored example");
  await expect(link(admin, "Open it in the workshop")).toBeVisible();
  const { page: linguist } = await lab.addMember("Lea", "linguist", "/rubrics");
  await expect(main(linguist)).toContainText("version 2");
  expect(await linguist.content()).not.toMatch(/slithy|The judge also gets/);
});
