import { beforeAll, describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { bytesOf } from "@/test/support/files";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { jsonLines, pair, pairs } from "@/test/support/pairs";
import { member, password } from "@/test/support/people";
import { labWithRelease, type Released, run, startRun } from "@/test/support/runs";
import { lease, scoreAnchors, vote } from "@/test/support/tasks";
import { createResetLink } from "../accounts/create-reset-link";
import { listAccounts } from "../accounts/list-accounts";
import { signIn } from "../accounts/sign-in";
import { compareWithCrowd } from "../attacker/compare-with-crowd";
import { listAttacks } from "../attacker/list-attacks";
import { exportRatings } from "../calibration/export-ratings";
import { getCalibration } from "../calibration/get-calibration";
import { importRatings } from "../calibration/import-ratings";
import { listRatingSources } from "../calibration/list-rating-sources";
import { listEndpoints } from "../endpoints/list-endpoints";
import { listProjectModels } from "../endpoints/list-project-models";
import { getGap } from "../gap/get-gap";
import { listMembers } from "../members/list-members";
import { setRoles } from "../members/set-roles";
import { decidePairs } from "../pairs/decide-pairs";
import { importPairs } from "../pairs/import-pairs";
import { createProject } from "../projects/create-project";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { getHardness } from "../rounds/get-hardness";
import { listRounds } from "../rounds/list-rounds";
import { openRound } from "../rounds/open-round";
import { listRuns } from "../runs/list-runs";
import { listTemplates } from "../templates/list-templates";
import { createDemoProject } from "./create-demo-project";

let real: Released;
let demo: Released;
let sourceId: string;
let simulatedModel: { endpointId: string };

beforeAll(async () => {
  real = await labWithRelease(pairs(1));
  const { admin } = real;
  demo = { admin, ...(await createDemoProject(admin, {})) };
  demo.releaseId = (await listRuns(admin, demo))[0].releaseId;
  sourceId = (await listRatingSources(admin, demo))[0].id;
  simulatedModel = { endpointId: (await listProjectModels(admin, demo))[0].id };
});

test("a second click opens the same demo", async () => {
  expect(await createDemoProject(demo.admin, {})).toEqual({ projectId: demo.projectId });
});

test("every dashboard is filled, and marked as simulated", async () => {
  const runs = await listRuns(demo.admin, demo);
  expect(runs.map(({ kind, endpointKind }) => [kind, endpointKind])).toEqual([
    ["noContext", "closed"],
    ["model", "closed"],
    ["model", "instruct"],
    ["model", "base"],
    ["references", null],
  ]);
  for (const { status, done, calls, failed } of runs)
    expect([status, done, failed]).toEqual(["finished", calls, 0]);
  for (const { id: runId, endpointKind } of runs.filter(({ kind }) => kind === "model")) {
    const gap = await getGap(demo.admin, { ...demo, runId });
    expect(gap).toMatchObject({ simulated: true, rows: { length: 11 }, examples: { length: 3 } });
    const standing = (row: string) => gap.rows.find(({ phenomenon }) => phenomenon === row).judge;
    // The base model is outside the sample. Distrust of its judge reaches it, and trust does not.
    expect([standing("politeness"), standing("irony and rhetoric")]).toEqual([
      endpointKind === "base" ? "unchecked" : "trusted",
      "untrusted",
    ]);
    for (const { paired, people, corrected, noContext } of gap.rows) {
      expect([paired.verdict, people.modelLessPeople.verdict]).not.toContain("untested");
      expect(corrected.method).toBe(endpointKind === "base" ? "none" : "ppi");
      expect(noContext.n > 0).toBe(endpointKind === "closed");
    }
  }
  const calibration = await getCalibration(demo.admin, { ...demo, sourceId });
  expect(calibration).toMatchObject({ simulated: true, criteria: { length: 9 } });
  for (const { criterion, spearman, kappa, humanAlpha } of calibration.criteria) {
    for (const estimate of [spearman, kappa, humanAlpha])
      expect(estimate.low, criterion).toBeTypeOf("number");
  }
  const rounds = await listRounds(demo.admin, demo);
  expect(rounds.map(({ mode }) => mode)).toEqual(["fitting", "unfitting", "question"]);
  for (const { confirmed, caught } of rounds) expect(Math.min(confirmed, caught)).toBeGreaterThan(0);
  const hardness = await getHardness(demo.admin, { ...demo, runId: runs[1].id });
  expect(hardness).toMatchObject({ simulated: true, rounds: { length: 3 } });
});

test("one template has passed, and none of its pairs is in the release", async () => {
  expect(await listTemplates(demo.admin, demo)).toMatchObject([
    {
      modelWritten: true,
      version: { sample: { verdict: "passed", n: 20, failed: 1 }, acceptedOnSample: 20 },
    },
  ]);
  expect(await listReleases(demo.admin, demo)).toMatchObject([{ unvalidated: 0 }]);
});

test("it has an attacker round beside the crowd's, and conversations that linguists scored", async () => {
  const [{ id: attackId, rate, aim }] = await listAttacks(demo.admin, demo);
  expect(rate).toMatchObject({ attempts: 6, repeat: 2, unreadableDraft: 1, unverified: 0 });
  expect(aim.results).toHaveLength(3);
  const { crowd } = await compareWithCrowd(demo.admin, { ...demo, attackId });
  expect(crowd.samePhenomena.attempts).toBeGreaterThan(0);
  const { id } = (await listRatingSources(demo.admin, demo)).find(({ kind }) => kind === "conversations");
  const { criteria } = await getCalibration(demo.admin, { ...demo, sourceId: id });
  expect(criteria.map(({ n }) => n)).toEqual([12, 12, 12]);
});

test("the visitor finds tasks waiting, and can run a simulated model", async () => {
  expect((await vote(demo, demo.admin, await lease(demo, demo.admin))).progress.done).toBe(1);
  expect((await lease(demo, demo.admin, "verify")).view.reply).not.toBe("");
  expect((await scoreAnchors(demo, demo.admin)).at(-1).progress.done).toBe(5);
  const pairIds = (await db().pair.findMany({ where: { projectId: demo.projectId }, skip: 12 })).map(
    ({ id }) => id,
  );
  await decidePairs(demo.admin, { ...demo, pairIds, status: "rejected" });
  const few = await freezeRelease(demo.admin, { ...demo, name: "The rest" });
  expect(await run({ ...demo, ...few }, simulatedModel)).toMatchObject({ status: "finished", failed: 0 });
});

describe("a real project never takes in", () => {
  test("a simulated model, nor the demo a real one", async () => {
    const model = await addEndpoint(await modelServer());
    const ids = (rows) => rows.map(({ id }) => id);
    expect(ids(await listEndpoints(real.admin, {}))).toEqual([model.endpointId]);
    expect(ids(await listProjectModels(real.admin, real))).toEqual([model.endpointId]);
    const refusal = "errors.endpointMismatch";
    expect(await outcome(startRun(real, simulatedModel, { judgeId: model.endpointId }))).toBe(
      `endpointIds: ${refusal}`,
    );
    expect(await outcome(startRun(real, model, { judgeId: simulatedModel.endpointId }))).toBe(
      `judgeId: ${refusal}`,
    );
    expect(await outcome(openRound(real.admin, { ...real, ...simulatedModel, name: "R" }))).toBe(
      `endpointId: ${refusal}`,
    );
    expect(await outcome(openRound(real.admin, { ...demo, ...model }))).toBe(`endpointId: ${refusal}`);

    const where = { id: await startRun(real, model) };
    const round = {
      pool: { create: simulatedModel },
      projectId: real.projectId,
      name: "R",
      triesPerSituation: 1,
    };
    const byDatabase = "cannot share a project";
    await expect(db().run.update({ where, data: simulatedModel })).rejects.toThrow(byDatabase);
    await expect(db().run.update({ where, data: { judgeId: simulatedModel.endpointId } })).rejects.toThrow(
      byDatabase,
    );
    await expect(db().round.create({ data: round })).rejects.toThrow(byDatabase);
  });

  test("a simulated person, who can never sign in", async () => {
    const { id: userId, email } = (await listMembers(demo.admin, demo)).rows.find(
      ({ simulated }) => simulated,
    );
    expect((await listAccounts(real.admin, {})).rows.map(({ id }) => id)).not.toContain(userId);
    expect(await outcome(signIn(null, { email, password }))).toBe("errors.wrongPassword");
    expect(await outcome(createResetLink(real.admin, { userId }))).toBe("errors.resetNeedsOwner");
    expect(await outcome(setRoles(real.admin, { ...real, userId, roles: ["linguist"] }))).toBe(
      "errors.notFound",
    );

    const data = { projectId: real.projectId, userId, role: "linguist" };
    await expect(db().membership.create({ data })).rejects.toThrow("cannot join a real project");
    const withPassword = db().user.update({ where: { id: userId }, data: { passwordHash: "hash" } });
    await expect(withPassword).rejects.toThrow("simulated_people_cannot_sign_in");
  });

  test("a simulated export", async () => {
    const { fileName, body } = await exportRatings(demo.admin, { ...demo, sourceId });
    expect(fileName).toContain("simulated");
    const file = { fileName: "renamed.csv", bytes: await bytesOf({ body }) };
    expect(await outcome(importRatings(real.admin, { ...real, ...file }))).toBe("errors.simulatedFile");
    expect(await outcome(importRatings(demo.admin, { ...demo, ...file, preview: true }))).toBe("ok");
    const marked = jsonLines([{ ...pair(5), simulated: true }]);
    expect(await outcome(importPairs(real.admin, { ...real, ...marked }))).toBe("errors.simulatedFile");
  });
});

test("a demo never becomes real, and being its admin grants nothing outside it", async () => {
  const promoted = db().project.update({ where: { id: demo.projectId }, data: { simulated: false } });
  await expect(promoted).rejects.toThrow("is not allowed");
  expect(await outcome(createProject(await member(demo, "admin"), { name: "Mine" }))).toBe(
    "errors.managerOnly",
  );
});
