import { expect } from "@playwright/test";
import { apiKey, test } from "./support/fixtures";
import { jsonLines, pairFields, pairs } from "./support/pairs";
import {
  alert,
  button,
  card,
  chooseFile,
  expectValues,
  field,
  fill,
  goTo,
  heading,
  link,
  main,
} from "./support/screen";

test("a bad file of pairs names the row and the fault, and nothing of it is imported", async ({ lab }) => {
  const { admin } = lab;
  const good = jsonLines(pairs.slice(0, 3));
  await admin.goto(`${lab.path}/import`);
  await chooseFile(
    admin,
    "pairs.jsonl",
    `${good.replace('"answer":"B"', '"answer":"Z"')}{"context": "cut sh\n`,
  );
  await expect(alert(admin)).toContainText("The file has 2 problems, so nothing was imported.");
  await expect(admin.getByRole("row", { name: /^2 answer “Z” is not the letter/ })).toBeVisible();
  await expect(admin.getByRole("row", { name: /^4 .*This is not valid JSON/ })).toBeVisible();
  await expect(admin.getByRole("button", { name: /^Import \d/ })).toHaveCount(0);

  await chooseFile(admin, "pairs.xlsx", Buffer.from("PK\x03\x04\x14\x00\x00\x00", "latin1"));
  await expect(main(admin)).toContainText("The file is damaged or was cut short.");

  await chooseFile(admin, "pairs.jsonl", good);
  await button(admin, "Import 3 pairs").click();
  await expect(heading(admin, "3 pairs added")).toBeVisible();
});

test("a bad file of ratings names the row and the fault", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/import?kind=ratings`);
  await chooseFile(
    admin,
    "ratings.csv",
    "output_id,criterion,rater,rater_kind,score\no1,tact,r1,human,good\n",
  );
  await expect(admin.getByRole("row", { name: /^2 score “good” is not a score/ })).toBeVisible();
  await expect(admin.getByRole("button", { name: /^Import \d/ })).toHaveCount(0);
});

test("a Chinese CSV file that Excel saved as GB18030 is read as it was written", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/import`);
  const header = Buffer.from("prompt_for_generation,reference,phenomenon\r\n");
  const row = Buffer.from("c7ebc4e3b9d8b4b0bba72cd0bbd0bbc4e32c", "hex");
  await chooseFile(admin, "pairs.csv", Buffer.concat([header, row, Buffer.from("politeness\r\n")]));
  await button(admin, "Import 1 pair").click();
  await link(admin, "See the pairs").click();
  await expect(link(admin, "请你关窗户")).toBeVisible();
});

test("a bad pair is refused beside the fields at fault, and nothing typed is lost", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/write`);
  const typed = { ...pairFields(pairs[0]), "Option C": pairs[0].options[1], "Fitting reply 1": "" };
  await fill(admin, typed);
  await button(admin, "Send for validation").click();
  const group = (name: string) => admin.getByRole("group", { name, exact: true });
  await expect(group("Options")).toHaveAccessibleDescription(/are the same/);
  await expect(group("Right option")).toHaveAccessibleDescription(/Mark which option is right/);
  await expect(group("Fitting replies")).toHaveAccessibleDescription(/Write at least one fitting reply/);
  await expect(group("Options")).toBeFocused();
  await expectValues(admin, typed);

  await fill(admin, pairFields(pairs[0]));
  await field(admin, "A is right").check();
  await button(admin, "Send for validation").click();
  await expect(main(admin)).toContainText("Your pair was sent for validation.");
  await expect(field(admin, "Situation")).toBeEmpty();
});

test("a bad number in a form is named beside its field, and the rest is kept", async ({ lab }) => {
  const { admin } = lab;
  await admin.goto(`${lab.path}/settings`);
  const typed = { "Project name": "Renamed", "Pass score": "9", "People asked first": "" };
  await fill(admin, typed);
  await button(admin, "Save").click();
  await expect(field(admin, "Pass score")).toHaveAccessibleDescription(/Use a number of 5 or less/);
  await expect(field(admin, "People asked first")).toHaveAccessibleDescription(/Fill this in/);
  await expectValues(admin, typed);
});

test("markup and braces stay text, from a pair, a name or a model", async ({ lab, models }) => {
  const { admin } = lab;
  const text = (who: string) => `<script>throw 1</script><b>${who}</b> {braces} {n, plural} '{' $& &lt`;
  models.setScript(({ kind }) => (kind === "generation" ? text("reply") : undefined));
  await lab.addPairs([{ ...pairs[0], context: text("context"), phenomenon: text("kind") }], { accept: true });
  await lab.startRun(await lab.addEndpoint({ name: text("model"), baseUrl: models.baseUrl, apiKey }));

  await admin.goto(`${lab.path}/pairs`);
  await expect(link(admin, text("context"))).toBeVisible();
  await goTo(admin, "Runs");
  await expect(card(admin, `Run 1: ${text("model")}`)).toContainText("Finished");
  await link(admin, "Replies").click();
  await expect(main(admin)).toContainText(text("reply"));
  await goTo(admin, "Gap");
  await expect(main(admin)).toContainText(`${text("model")} answered`);
  await link(admin.getByRole("region", { name: "By phenomenon" }), text("kind")).click();
  await expect(main(admin)).toContainText(text("context"));
  expect(models.requests.filter(({ prompt }) => !prompt.includes(text("context")))).toEqual([]);
});
