import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { download } from "./support/demo";
import { test } from "./support/fixtures";
import { post } from "./support/lab";
import { alert, button, chooseFile, field, goTo, heading, link, main } from "./support/screen";

test("a foreign file is mapped, imported without its bad row, exported, and answered from elsewhere", async ({
  lab,
}) => {
  const { admin } = lab;
  const file =
    "Umfrage\n\nid;Frage;A;B;C;Lösung\nq1;=你好吗？;好;不好;还行;2\nq2;Wer?;ich;du;wir;1\nq3;Wo?;hier;hier;da;1\n";
  await admin.goto(`${lab.path}/import`);
  await chooseFile(admin, "umfrage.csv", file);
  await expect(main(admin)).toContainText("No column holds a question or a task.");
  await field(admin, "Field of Frage").selectOption("Question");
  await field(admin, "Field of Lösung").selectOption("Answer");
  await expect(main(admin)).toContainText("Answers could count from 0 or from 1");
  await field(admin, "Numbered answers count").selectOption("From 1");
  await expect(alert(admin)).toContainText("or skip the bad rows");
  await expectAccessible(admin, "the preview");
  await admin.getByLabel("Accept them without validation").check();
  await admin.getByLabel("Skip bad rows").check();
  await button(admin, "Import 2 pairs").click();
  await expect(heading(admin, "2 pairs added")).toBeVisible();
  expect(String((await download(button(admin, "Bad rows, with reasons"))).bytes)).toMatch(
    /\n6,.*are the same.*,q3,Wo\?,hier,hier,da,1/,
  );

  await post(admin, `${lab.path}/releases`, { name: "First" });
  await goTo(admin, "Export");
  expect(String((await download(button(admin, "Download: Pairs"))).bytes)).toContain(
    ",'=你好吗？,好,不好,还行,B,",
  );
  const dataset = await download(button(admin, "Dataset in Parquet"));
  expect(dataset.name).toMatch(/^release-\w{8}\.zip$/);
  expect(dataset.bytes.includes("data/test.parquet")).toBe(true);
  await field(admin, "Format").selectOption("Excel (XLSX)");
  const workbook = await download(button(admin, "Download: Release: First"));

  await goTo(admin, "Import");
  await chooseFile(admin, workbook.name, workbook.bytes);
  await button(admin, "Import 2 pairs").click();
  await expect(main(admin)).toContainText("2 were in the project already.");

  await admin.goto(`${lab.path}/import?kind=outputs`);
  await chooseFile(admin, "answers.jsonl", '{"id":"q1","prediction":"B"}\n{"id":"q2","prediction":"C"}\n');
  await field(admin, "System").fill("Elsewhere-7B");
  await button(admin, "Import 2 outputs").click();
  await link(admin, "See the runs").click();
  await link(admin, "Results").click();
  await expect(main(admin)).toContainText("Elsewhere-7B answered 50.0%");
});
