import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { owner } from "@/test/support/people";
import { createDemoProject } from "../demo/create-demo-project";
import { advanceTrial } from "./advance-trial";
import { compareTrial } from "./compare-trial";
import { getWorkshop } from "./get-workshop";
import { judgeChecks } from "./judge-checks";
import { listMeasurements } from "./list-measurements";
import { startCheck } from "./start-check";
import { tryDraft } from "./try-draft";

const withInterval = { low: expect.any(Number) };

test("a demo's workshop is filled, goes on working with its simulated judge, and takes no real one", async () => {
  const admin = await owner();
  const { projectId } = await createDemoProject(admin, {});
  const workshop = await getWorkshop(admin, { projectId });
  const { sampleId, drafts, trials, judges, current } = workshop;
  expect(drafts.map(({ examples }) => examples.length)).toEqual([2, 0]);
  for (const { id: trialId } of trials) {
    expect((await compareTrial(admin, { projectId, trialId })).difference.spearman).toMatchObject(
      withInterval,
    );
  }
  expect(await listMeasurements(admin, workshop)).toMatchObject([{ draftNumber: 2, spearman: withInterval }]);
  const [made] = await judgeChecks(projectId, sampleId);
  expect(made).toMatchObject({
    askAgain: { exact: withInterval },
    bothOrders: { unread: 0, flips: withInterval },
  });

  const subject = { ...workshop, judgeId: judges[0].id };
  const { trialId } = await startCheck(admin, { ...subject, kind: "bothOrders" });
  await advanceTrial("system", { trialId, stop: new AbortController().signal });
  expect(await db().trial.findUnique({ where: { id: trialId } })).toMatchObject({
    status: "finished",
    number: 2,
  });
  expect((await judgeChecks(projectId, sampleId))[0]).toEqual(made);

  const { endpointId: judgeId } = await addEndpoint(await modelServer());
  expect(await outcome(tryDraft(admin, { ...subject, judgeId, rubric: current.rubric }))).toBe(
    "judgeId: errors.endpointMismatch",
  );
  const data = {
    projectId,
    sampleId,
    judgeId,
    rubricId: trials[0].rubricId,
    kind: "askAgain",
    number: 9,
    seed: 1,
  };
  await expect(db().trial.create({ data })).rejects.toThrow("cannot share a project");
});
