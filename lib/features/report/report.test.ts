import { parse } from "csv-parse/sync";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { jsonLines, pairNumber, pairs } from "@/test/support/pairs";
import { member, newLab } from "@/test/support/people";
import { labWithRelease, run, startRun } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { getCalibration } from "../calibration/get-calibration";
import { importRatings } from "../calibration/import-ratings";
import { getGap } from "../gap/get-gap";
import { exportRatingsReport, exportReleaseReport } from "./export-report";
import { printableGap } from "./printable-gap";
import { printableReport } from "./printable-report";

const hostile = "<script>alert(1)</script> \\input{x} 50% & co";

function opened(body) {
  const { document } = parseHTML(body);
  const file = (ending) => {
    const link = [...document.querySelectorAll("a[download]")].find((each) =>
      each.getAttribute("download").endsWith(ending),
    );
    return Buffer.from(link.getAttribute("href").split(",")[1], "base64").toString();
  };
  return { document, file, csv: (ending) => parse(file(ending), { columns: true, bom: true }) };
}

test("a release's report gives the dashboards' numbers, says what really ran, and is the same each time", async () => {
  const server = await modelServer(({ kind, prompt, body }) => {
    if (body.top_p) return { status: 400, body: { error: { message: "Unsupported parameter: top_p" } } };
    if (kind === "understanding") return undefined;
    return kind === "judge" ? `Score: ${1 + (pairNumber(prompt) % 5)}` : `Reply ${pairNumber(prompt)}`;
  });
  const lab = await labWithRelease(pairs(12));
  expect(await outcome(exportReleaseReport(lab.admin, lab))).toBe("report.errors.nothingFinished");
  const model = await addEndpoint(server, { name: hostile, model: "tiny-7b", kind: "base" });
  const { id: runId } = await run(lab, model, { seed: 41, temperature: 0.3 });
  await startRun(lab, model);
  const { sampleId: sourceId } = await drawAnchors(lab.admin, {
    ...lab,
    runIds: [runId],
    size: 11,
    seed: 77,
    overlap: 1,
  });
  const linguist = await member(lab, "linguist");
  await scoreAnchors(lab, linguist, (reply) => 1 + ((Number(reply.slice(6)) % 6) % 5));

  const inChinese = await exportReleaseReport(lab.admin, { ...lab, locale: "zh" });
  expect(inChinese.body).toMatch(/<html lang="zh-Hans">.*我们使用了发布版/s);
  const { body } = await exportReleaseReport(lab.admin, lab);
  expect(body).not.toContain("The alternative annotator test (Calderon");
  const { document, file, csv } = opened(body);
  const { hash } = await db().release.findUnique({ where: { id: lab.releaseId } });
  const methods = document.querySelector("#section-2").textContent;
  for (const fact of [
    hash,
    "12 were accepted without validation",
    `We ran ${hostile} (tiny-7b, a base model; run 1)`,
    "temperature 0.3, top-p 0.9 and seed 41",
    "would not take top_p, so 12 calls for generation went without it",
    "Run 2 has not finished",
    "politeness (version 1)",
    "holds 11 of 12 replies",
    "seed 77",
  ]) {
    expect(methods).toContain(fact);
  }

  const { criteria } = await getCalibration(lab.admin, { ...lab, sourceId });
  const { spearman } = criteria.find(({ criterion }) => criterion === "politeness");
  expect(
    csv("agreement-judge-by-criterion.csv").find(({ criterion }) => criterion === "politeness"),
  ).toMatchObject({
    spearman: String(spearman.value),
    spearman_low: String(spearman.low),
  });
  const [{ paired }] = (await getGap(lab.admin, { ...lab, runId })).rows;
  expect(Object.values(csv("-gap.csv")[0])).toEqual(
    expect.arrayContaining([paired.estimate.value, paired.estimate.high].map(String)),
  );
  expect(file("agreement-judge-by-criterion.tex")).toContain(spearman.value.toFixed(3).replace("-", "$-$"));

  expect(document.querySelectorAll("svg").length).toBeGreaterThan(3);
  expect(document.querySelectorAll("script, img, link, svg a")).toHaveLength(0);
  for (const link of document.querySelectorAll("a")) expect(link.getAttribute("href")).toMatch(/^(#|data:)/);
  expect(body).not.toMatch(/NaN|\[object|report\.\w+\.\w/);

  const again = await printableReport("system", { project: lab.projectId });
  expect(again.file.body).toBe(body);
  expect(JSON.stringify(again)).not.toContain(
    (await db().user.findUnique({ where: { id: linguist.userId } })).name,
  );
  expect((await printableGap("system", { project: lab.projectId })).gap.run.id).toBe(runId);
  expect(await outcome(printableGap("system", { project: lab.projectId, run: "9" }))).toBe(
    "report.errors.noRun",
  );
  expect(await outcome(printableReport("system", { project: "No such" }))).toBe("report.errors.whichProject");
});

test("imported ratings have a report too, in which names stay text in HTML, CSV and LaTeX", async () => {
  const lab = await newLab();
  const rows = [1, 2, 3].flatMap((score) =>
    ["human", "judge"].map((kind) => ({
      output_id: `o${score}`,
      criterion: `=${hostile}`,
      rater: kind,
      rater_kind: kind,
      score,
    })),
  );
  const { setId: sourceId } = await importRatings(lab.admin, { ...lab, ...jsonLines(rows) });
  const { document, file, csv } = opened((await exportRatingsReport(lab.admin, { ...lab, sourceId })).body);
  expect(document.querySelector("td").textContent).toBe(`=${hostile}`);
  expect(document.querySelectorAll("script")).toHaveLength(0);
  expect(file("agreement.svg")).not.toContain("<script");
  expect(csv("judge-by-criterion.csv")[0].criterion).toBe(`'=${hostile}`);
  expect(file("judge-by-criterion.tex")).toContain("\\textbackslash{}input\\{x\\} 50\\% \\& co");
  const stranger = await newLab();
  expect(await outcome(exportRatingsReport(stranger.admin, { ...stranger, sourceId }))).toBe(
    "errors.notFound",
  );
});
