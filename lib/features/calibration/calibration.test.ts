import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { db, runtime } from "@/lib/server/runtime";
import { bytesOf } from "@/test/support/files";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { jsonLines, pairNumber, pairs } from "@/test/support/pairs";
import { member, newLab } from "@/test/support/people";
import { startCli } from "@/test/support/processes";
import { publicData } from "@/test/support/public-data";
import { labWithRelease, run } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { exportRatings } from "./export-ratings";
import { getCalibration } from "./get-calibration";
import { importRatings } from "./import-ratings";
import { listRatingSources } from "./list-rating-sources";

test("one person alone gets from a file to a dashboard, whose export gives the CLI the same figures", async () => {
  const [judged, scored] = [
    [1, 2, 3, 4, 5, "none"],
    [2, 1, 4, 3, 5, 3],
  ];
  const server = await modelServer(({ kind, prompt }) =>
    kind === "judge" ? `Score: ${judged[pairNumber(prompt)]}` : `Reply ${pairNumber(prompt)}`,
  );
  const lab = await labWithRelease(pairs(6));
  const model = await addEndpoint(server, { name: '=评委, "the judge"' });
  const { id } = await run(lab, model);
  const { sampleId: sourceId } = await drawAnchors(lab.admin, { ...lab, runIds: [id] });
  const calibration = () => getCalibration(lab.admin, { ...lab, sourceId });
  expect((await calibration()).criteria[0]).toMatchObject({
    n: 0,
    spearman: { value: null },
    trust: "undecided",
  });

  await scoreAnchors(lab, lab.admin, (reply) => scored[Number(reply.at(-1))]);
  const alone = await calibration();
  expect(alone).toMatchObject({
    release: { unvalidated: 6 },
    source: { sample: { notBlind: 6 } },
    criteria: { length: 4 },
  });
  // Ranks differ by 1, 1, 1, 1 and 0, so Spearman is 1 − 6·4 / (5·24). One score in five is the same, as by chance.
  expect(alone.criteria[0]).toMatchObject({
    judge: model.name,
    n: 5,
    unscored: 1,
    spearman: { value: expect.closeTo(0.8, 12) },
    kappa: { value: expect.closeTo(0, 12) },
    humanAlpha: { value: null },
  });

  await scoreAnchors(lab, await member(lab, "linguist"), (reply) => 1 + (Number(reply.at(-1)) % 5));
  const path = join(runtime().config.dataDir, "ratings.csv");
  writeFileSync(path, await bytesOf(await exportRatings(lab.admin, { ...lab, sourceId })));
  const { stdout } = await startCli(runtime().config, "agreement", path, "--json").ended;
  const figures = (await calibration()).criteria;
  // The CLI spells out the reasons that the dashboard gives by key.
  const withoutReasons = (json) => JSON.parse(json, (key, value) => (key === "reason" ? undefined : value));
  expect(withoutReasons(stdout).criteria).toEqual(withoutReasons(JSON.stringify(figures)));
});

describe("importing ratings", () => {
  const rows = [1, 2, 3].flatMap((score) =>
    ["human", "judge"].map((kind) => ({
      output_id: `o${score}`,
      criterion: "tact",
      rater: kind,
      rater_kind: kind,
      score,
    })),
  );
  const send = (lab, ratings, options = {}) =>
    importRatings(lab.admin, { ...lab, ...jsonLines(ratings), ...options });

  test("stores nothing for a preview, or for a file with one bad row", async () => {
    const lab = await newLab();
    expect(await send(lab, rows, { preview: true })).toMatchObject({
      read: 6,
      found: { criteria: ["tact"], judges: ["judge"], humans: 1 },
      setId: null,
    });
    await expect(send(lab, [...rows, { ...rows[0], output_id: "o9", score: "high" }])).rejects.toMatchObject({
      fields: [{ field: "7.score" }],
    });
    expect(await outcome(send(lab, []))).toBe("errors.fileHasProblems");
    expect(await listRatingSources(lab.admin, lab)).toEqual([]);
  });

  test("the same file twice, even at once, makes one set", async () => {
    const lab = await newLab();
    const [first, second] = await Promise.all([send(lab, rows), send(lab, rows)]);
    expect(second.setId).toBe(first.setId);
    expect(await db().rating.count({ where: { set: { projectId: lab.projectId } } })).toBe(6);
  });

  test("keeps what the file says of its outputs, and exports it again", async () => {
    const lab = await newLab();
    const facts = (n) => ({
      phenomenon: n === 1 ? ["a|b", "irony"] : "irony",
      language: "zh",
      reply_length: n * 10,
      system: "=big\\",
    });
    const { setId: sourceId } = await send(
      lab,
      rows.map((row) => ({ ...row, ...facts(row.score) })),
    );
    const before = await getCalibration(lab.admin, { ...lab, sourceId });
    expect(before.choices).toEqual({
      judges: ["judge"],
      phenomenon: ["a|b", "irony"],
      language: ["zh"],
      system: ["=big\\"],
    });
    expect(before.criteria[0].checks.lengthN).toBe(3);
    const file = await exportRatings(lab.admin, { ...lab, sourceId, names: true });
    const { setId } = await importRatings(lab.admin, {
      ...lab,
      fileName: file.fileName,
      bytes: await bytesOf(file),
    });
    const { choices, criteria } = before;
    expect(await getCalibration(lab.admin, { ...lab, sourceId: setId })).toMatchObject({ choices, criteria });
    expect(await outcome(getCalibration(lab.admin, { ...lab, sourceId, judge: "nobody" }))).toBe(
      "errors.notFound",
    );
  });

  test("never pools rubric versions, and keeps the file's scale", async () => {
    const lab = await newLab();
    const versions = ["1", "2"].flatMap((rubric_version) => rows.map((row) => ({ ...row, rubric_version })));
    const { setId: sourceId } = await send(lab, versions, { scaleMin: 0, scaleMax: 10 });
    const { criteria } = await getCalibration(lab.admin, { ...lab, sourceId });
    expect(criteria.map(({ rubricVersion, n, confusion }) => [rubricVersion, n, confusion.length])).toEqual([
      ["1", 3, 11],
      ["2", 3, 11],
    ]);
  });
});

test("SummEval's ratings give the reference values to 1e-9", async (context) => {
  const file = publicData(context, "ratings/summeval.csv");
  const expected = JSON.parse(publicData(context, "ratings/summeval.expected.json").bytes.toString());
  const lab = await newLab();
  const { setId: sourceId, read } = await importRatings(lab.admin, { ...lab, ...file });
  expect(read).toBe(57_600);
  for (const { criterion, judge, n, ...statistics } of expected.filter((_, index) => index % 5 === 0)) {
    const { criteria } = await getCalibration(lab.admin, { ...lab, sourceId, judge, valuesOnly: true });
    const row = criteria.find((entry) => entry.criterion === criterion);
    expect(row.n).toBe(n);
    for (const [name, value] of Object.entries(statistics))
      expect(row[name].value, name).toBeCloseTo(value, 9);
  }
});
