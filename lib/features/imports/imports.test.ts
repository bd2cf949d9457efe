import { describe, expect, test } from "vitest";
import { db, runtime } from "@/lib/server/runtime";
import { bytesOf, keysOf } from "@/test/support/files";
import { importFile, upload } from "@/test/support/imports";
import { addEndpoint, modelServer } from "@/test/support/models";
import { addPairs, jsonLines, pair, pairs } from "@/test/support/pairs";
import { member, newLab } from "@/test/support/people";
import { labWithRelease } from "@/test/support/runs";
import { lease } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { exportBadRows } from "../exports/export-bad-rows";
import { getGap } from "../gap/get-gap";
import { importPairs } from "../pairs/import-pairs";
import { revisePair } from "../pairs/revise-pair";
import { exportReleaseReport } from "../report/export-report";
import { advanceRun } from "../runs/advance-run";
import { getRun } from "../runs/get-run";
import { retryRun } from "../runs/retry-run";
import { advanceImport } from "./advance-import";
import { cancelImport } from "./cancel-import";
import { catchUpFingerprints } from "./catch-up-fingerprints";
import { checkFile } from "./check-file";
import { getImport } from "./get-import";
import { previewImport } from "./preview-import";
import { startImport } from "./start-import";
import { storeFile } from "./store-file";
import { uploadedFile } from "./uploaded-file";

const count = ({ projectId }) => db().pair.count({ where: { projectId } });
const flawed =
  "id,question,options,answer,note\n1,Why?,x|y,A,\n2,Who?,x|y,Z,=1+1\n3,Wh\0en?,x|y,B,\n4,How?,x|y,B,kept\n";

test("an import is all or nothing, unless bad rows are skipped", async () => {
  const lab = await newLab();
  expect(await importFile(lab, flawed, { kind: "pairs" })).toMatchObject({
    status: "failed",
    report: { read: 2, badRows: 2, stored: null },
  });
  expect(await count(lab)).toBe(0);
  expect(await importFile(lab, flawed, { kind: "pairs", skipBadRows: true })).toMatchObject({
    status: "finished",
    uploadId: null,
    report: { stored: { added: 2 } },
  });
  expect(await count(lab)).toBe(2);
});

test("bad rows download with their reasons, and import once they are mended", async () => {
  const lab = await newLab();
  const { id: importId } = await importFile(lab, flawed, { kind: "pairs", skipBadRows: true });
  const csv = String(await bytesOf(await exportBadRows(lab.admin, { ...lab, importId })));
  expect(csv.split("\n").slice(0, 3)).toEqual([
    "\uFEFFimport_row,import_problem,id,question,options,answer,note,import_rest",
    expect.stringMatching(/^3,"answer: “Z” is not the letter.*,2,Who\?,x\|y,Z,'=1\+1,$/),
    expect.stringMatching(/^4,.*,3,Wh\uFFFDen\?/),
  ]);
  await importFile(lab, csv.replace(",Z,", ",A,"), { kind: "pairs" });
  const mended = await db().pair.findFirst({ where: { projectId: lab.projectId, externalId: "2" } });
  expect([await count(lab), mended.extra]).toEqual([4, { note: "=1+1" }]);
});

test("skipping rows is no way round the question of how answers count, nor round a file cut short", async () => {
  const lab = await newLab();
  for (const file of [
    "question,options,answer\nWhy?,x|y|z,1\nWho?,x|y|z,B\n",
    "question,options,answer\nWhy?,x|y|z,1\nWho?,x|y|z,3\nHow?,x|y|z,0\n",
    `[${JSON.stringify(pair(1))},\n`,
  ]) {
    expect(await importFile(lab, file, { kind: "pairs", skipBadRows: true })).toMatchObject({
      status: "failed",
      report: { stopped: true },
    });
  }
  expect(await count(lab)).toBe(0);
});

test("a file of many parts is previewed, imported whole and in order, and adds nothing again", async () => {
  const lab = await newLab();
  const { bytes } = jsonLines(pairs(2600, (n) => ({ reference: [`${n} ${"冷".repeat(200)}`] })));
  expect(
    await previewImport(lab.admin, { ...lab, ...(await upload(lab, bytes)), kind: "pairs" }),
  ).toMatchObject({ read: 2600, stored: null });
  expect((await importFile(lab, bytes, { kind: "pairs" })).report.stored.added).toBe(2600);
  expect((await importFile(lab, bytes, { kind: "pairs" })).report.stored.added).toBe(0);
  const tasks = await db().task.findMany({
    where: { projectId: lab.projectId },
    include: { revision: true },
    orderBy: { position: "asc" },
  });
  expect(tasks.map(({ revision }) => revision.context)).toEqual(pairs(2600).map(({ context }) => context));

  const lacking = () =>
    db().pairRevision.count({
      where: { pair: { projectId: lab.projectId }, fingerprint: { isEmpty: true } },
    });
  await catchUpFingerprints("system", {});
  expect(await lacking()).toBe(2600);
  await member(lab, "annotator");
  for (let turn = 0; turn < 7; turn++) await catchUpFingerprints("system", {});
  expect([await lacking(), await db().fingerprintBacklog.count()]).toEqual([0, 0]);
});

test("a pair as it stands after an edit is not added again", async () => {
  const lab = await newLab();
  const [pairId] = await addPairs(lab, [pair(1)]);
  await revisePair(lab.admin, { ...lab, pairId, revision: 1, pair: pair(2) });
  expect((await importFile(lab, jsonLines(pairs(3)).bytes, { kind: "pairs" })).report.stored.added).toBe(1);
});

test("an import that is cancelled, or that breaks off while storing, leaves nothing", async () => {
  const lab = await newLab();
  const { uploadId } = await upload(lab, jsonLines(pairs(3)).bytes);
  const job = { ...lab, ...(await startImport(lab.admin, { ...lab, uploadId, kind: "pairs" })) };
  await cancelImport(lab.admin, job);
  await advanceImport("system", job);
  const { status, plan } = await getImport(lab.admin, job);
  expect(status).toBe("cancelled");

  const project = await db().project.findUnique({ where: { id: lab.projectId } });
  const checked = await checkFile(project, await uploadedFile(project.id, uploadId), plan, {
    folder: runtime().config.dataDir,
  });
  const beforeCommit = () => Promise.reject(new Error("gone"));
  await expect(
    storeFile({ project, userId: lab.admin.userId, fileName: "x", plan }, checked, { beforeCommit }),
  ).rejects.toThrow("gone");
  expect(await count(lab)).toBe(0);
});

test("an import whose worker stopped is done by the next, once", async () => {
  const lab = await newLab();
  const job = {
    ...lab,
    ...(await startImport(lab.admin, {
      ...lab,
      ...(await upload(lab, jsonLines(pairs(3)).bytes)),
      kind: "pairs",
    })),
  };
  await advanceImport("system", { ...job, stop: AbortSignal.abort() });
  expect((await getImport(lab.admin, job)).status).toBe("running");
  await Promise.all([advanceImport("system", job), advanceImport("system", job)]);
  expect(await getImport(lab.admin, job)).toMatchObject({
    status: "finished",
    report: { stored: { added: 3 } },
  });
});

describe("outputs made elsewhere", () => {
  const released = () => labWithRelease(pairs(4, (n) => ({ id: `p${n}` })));
  const header = "id,model,answer,prediction,response\n";

  test("become a run that is judged, anchored blind, and reported as imported", async () => {
    const lab = await released();
    const server = await modelServer(() => "Score: 5");
    const { endpointId: judgeId } = await addEndpoint(server);
    const file = `${header}p0,Zorblat-7B,B,B,<think>secret</think>Zorblat-7B asks.\np1,Zorblat-7B,B,The answer is A,Zorblat-7B says.\np2,Zorblat-7B,B,no idea,\np3,Zorblat-7B,B,A request,Zorblat-7B begs.\n`;
    const plan = { kind: "outputs", releaseId: lab.releaseId, judgeId };
    expect(keysOf((await importFile(lab, file, { ...plan, judgeId: undefined })).report.problems)).toEqual([
      [null, null, "imports.errors.judgeNeeded"],
    ]);
    const { stored, warnings } = (await importFile(lab, file, plan)).report;
    expect(keysOf(warnings)).toContainEqual([4, "answer", "files.unreadableAnswers"]);
    expect((await importFile(lab, file, plan)).report.stored).toEqual({ added: 0, ids: stored.ids });

    const run = { ...lab, runId: stored.ids[0] };
    await advanceRun("system", { ...run, stop: new AbortController().signal });
    expect(await getRun(lab.admin, run)).toMatchObject({
      system: "Zorblat-7B",
      imported: true,
      status: "finished",
      replies: 3,
      calls: 12,
    });
    expect(server.requests.filter(({ prompt }) => prompt.includes("secret"))).toEqual([]);
    expect(JSON.stringify(await getGap(lab.admin, run))).toContain('"accuracy":{"value":0.5');
    await drawAnchors(lab.admin, { ...lab, runIds: stored.ids });
    expect(JSON.stringify(await lease(lab, await member(lab, "linguist"), "anchor"))).not.toContain(
      "Zorblat-7B",
    );
    const { body } = await exportReleaseReport(lab.admin, lab);
    expect(body).toContain("were made elsewhere and imported");
    expect(body).not.toContain("temperature 0.7");
  });

  test.each([
    "id,option_a,answer_letter,prediction\np0,x,B,A\n",
    "id,answer_letter,model_letter\np0,B,A\n",
    "id,answer,model_letter\np0,B,A\n",
    '{"id":"p0","options":["x"],"answer":1,"model_answer":"A"}',
  ])("a key that came along from an export is not taken for the model's answer (%#)", async (file) => {
    const lab = await released();
    await importFile(lab, file, {
      kind: "outputs",
      releaseId: lab.releaseId,
      mapping: { fill: { system: "S" } },
    });
    expect(await db().output.findMany({ where: { run: { projectId: lab.projectId } } })).toMatchObject([
      { choice: 0 },
    ]);
  });

  test("an unknown pair or a repeat is a bad row, and answers alone need no judge", async () => {
    const lab = await released();
    const file = "pair_id,answer,status\np0,B,\np9,B,\np0,A,\np1,,failed\n";
    const plan = {
      kind: "outputs",
      releaseId: lab.releaseId,
      skipBadRows: true,
      mapping: { fill: { system: "S" } },
    };
    const { problems, stored } = (await importFile(lab, file, plan)).report;
    expect(keysOf(problems)).toEqual([
      [3, "pair_id", "files.noSuchPair"],
      [4, "pair_id", "files.repeatedOutput"],
    ]);
    const run = { ...lab, runId: stored.ids[0] };
    expect(await getRun(lab.admin, run)).toMatchObject({ status: "finished", calls: 0, failed: 0 });
    await retryRun(lab.admin, run);
    await advanceRun("system", { ...run, stop: new AbortController().signal });
    expect(await getRun(lab.admin, run)).toMatchObject({ status: "finished" });
  });
});

test("more files at once than there are connections are all imported", async () => {
  const lab = await newLab();
  const files = Array.from({ length: 24 }, (_, n) => jsonLines([pair(n)]));
  const reports = await Promise.all(
    files.map((file) => importPairs(lab.admin, { ...lab, ...file, mapping: { answersFrom: 0 } })),
  );
  expect(reports.map(({ stored }) => stored.added)).toEqual(files.map(() => 1));
});
