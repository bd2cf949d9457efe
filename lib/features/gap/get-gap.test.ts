import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairNumber, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { labWithRelease, run, work } from "@/test/support/runs";
import { lease, scoreAnchors, vote } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { setRoles } from "../members/set-roles";
import { decidePairs } from "../pairs/decide-pairs";
import { updateProject } from "../projects/update-project";
import { freezeRelease } from "../releases/freeze-release";
import { listReleases } from "../releases/list-releases";
import { listCriteria } from "../rubrics/list-criteria";
import { saveCriterion } from "../rubrics/save-criterion";
import { listOutputs } from "../runs/list-outputs";
import { startRuns } from "../runs/start-runs";
import { getComparison } from "./get-comparison";
import { getGap } from "./get-gap";
import { getOverlap } from "./get-overlap";
import { startNoContextRun, startReferencesRun } from "./start-companion-run";

const near = (value: number) => expect.closeTo(value, 9);
const letterOf = (prompt, option) => new RegExp(`^([A-D])\\. ${option}$`, "m").exec(prompt)[1];

async function rewordRubric(lab): Promise<void> {
  const [criterion] = await listCriteria(lab.admin, lab);
  await saveCriterion(lab.admin, {
    ...lab,
    ...criterion,
    rubric: { ...criterion.rubric, question: "Is it kind?" },
  });
}

const cases = [
  { phenomenon: ["politeness"], chooses: "A request", verdict: "Score: 5" },
  { phenomenon: ["politeness"], chooses: "A request", verdict: "Score: 3" },
  { phenomenon: ["politeness", "coherence"], chooses: "A joke", verdict: "Score: 4" },
  { phenomenon: ["coherence"], says: "Who knows?", verdict: "No comment." },
  { phenomenon: ["coherence"], says: serverError, reply: { content: "Could y", finishReason: "length" } },
];

test("a run's gap matches the one worked by hand, and each count opens its own pairs", async () => {
  const server = await modelServer(({ kind, prompt }) => {
    const { chooses, says, reply, verdict } = cases[pairNumber(prompt)];
    if (kind === "understanding") return says ?? letterOf(prompt, chooses);
    return kind === "judge" ? verdict : reply;
  });
  const lab = await labWithRelease(cases.map(({ phenomenon }, n) => pair(n, { phenomenon })));
  const input = { ...lab, runId: (await run(lab, await addEndpoint(server))).id };
  const gap = await getGap(lab.admin, input);

  expect(gap).toMatchObject({
    simulated: false,
    release: { pairs: 5, unvalidated: 5 },
    all: {
      understanding: { n: 4, accuracy: { value: 2 / 4 }, chance: 0.25, unreadable: 1, missing: 1 },
      generation: { n: 3, unscored: 1, missing: 1 },
    },
    rows: [
      {
        phenomenon: "coherence",
        understanding: { n: 1, accuracy: { value: 0 } },
        paired: { n: 0, estimate: { reason: "noPairs" } },
      },
      {
        phenomenon: "politeness",
        generation: { n: 2, passRate: { value: 0.5 } },
        paired: { n: 2, estimate: { value: 0.5 } },
        twoByTwo: { both: 1, understoodOnly: 1, saidOnly: 0, neither: 0 },
        judge: "unchecked",
      },
      { phenomenon: null, paired: { n: 1, estimate: { value: near(-4 / 3) } }, twoByTwo: { saidOnly: 1 } },
    ],
    examples: [{ pair: { context: pair(1).context } }],
  });
  expect((await listReleases(lab.admin, lab))[0]).toMatchObject(gap.release);
  expect(gap.rows[1].criteria).toHaveLength(4);
  expect(gap.rows[1].criteria[0]).toMatchObject({
    mean: { value: 4 },
    plainGap: { estimate: { value: 0.25 } },
  });

  const opened = async (filter) =>
    (await listOutputs(lab.admin, { ...input, ...filter })).rows.map((row) => pairNumber(row.pair.context));
  expect(await opened({ phenomenon: "politeness" })).toEqual([0, 1]);
  expect(await opened({ phenomenon: "politeness", outcome: "understoodOnly" })).toEqual([1]);
  expect(await opened({ cases: "hard", outcome: "saidOnly" })).toEqual([2]);
  expect(await opened({ language: "zh" })).toEqual([]);

  await updateProject(lab.admin, { ...lab, passScore: 3 });
  expect((await getGap(lab.admin, input)).rows[1].paired.estimate.value).toBe(0);
});

test("a release too large for one query keeps each pair with its own answer", async () => {
  const lab = await labWithRelease(
    pairs(850, (n) => ({
      prompt_for_generation: null,
      reference: [],
      answer: n % 4,
      phenomenon: [`kind ${n % 4}`],
    })),
  );
  const { endpointId } = await addEndpoint(await modelServer());
  const [runId] = (await startRuns(lab.admin, { ...lab, endpointIds: [endpointId] })).runIds;
  await db().$executeRaw`
    UPDATE "Output" o SET "status" = 'complete', "rotation" = 0, "choice" = least(r."answer", 2)
    FROM "PairRevision" r WHERE r."id" = o."revisionId" AND o."runId" = ${runId}::uuid`;
  const { rows } = await getGap(lab.admin, { ...lab, runId });
  expect(rows.map(({ understanding: { n, accuracy } }) => [n, accuracy.value])).toEqual([
    [213, 1],
    [213, 1],
    [212, 1],
    [212, 0],
  ]);
});

test("people's gap takes validators' blind answers but no admin's, and only references that people wrote", async () => {
  const created = await newLab();
  const reference = ["Please shut it.", "Shut it, fool."];
  const pairIds = await addPairs(created, [pair(0, { reference }), { ...pair(1), model_written: true }]);
  const [right, wrong] = await members(created, "annotator", 2);
  for (const [person, answer] of [
    [right, 1],
    [wrong, 0],
  ]) {
    for (const _ of pairIds) await vote(created, person, await lease(created, person), { answer });
  }
  await decidePairs(created.admin, { ...created, pairIds, status: "accepted" });
  const lab = { ...created, ...(await freezeRelease(created.admin, { ...created, name: "First" })) };
  const server = await modelServer(({ kind, prompt }) => {
    if (kind === "understanding")
      return letterOf(prompt, prompt.includes("is cold") ? "A request" : "A joke");
    if (kind === "judge") return prompt.includes("Shut it, fool.") ? "Score: 1" : "Score: 5";
  });
  const input = { ...lab, runId: (await run(lab, await addEndpoint(server))).id };
  // The references must be judged under the run's rubrics, and not those now in use.
  await rewordRubric(lab);

  const references = await startReferencesRun(lab.admin, input);
  expect(await work(lab, references.runId)).toMatchObject({
    system: "References",
    status: "finished",
    calls: 12,
    done: 12,
    replies: 3,
  });
  expect(await startReferencesRun(lab.admin, input), "a second click starts nothing").toEqual(references);
  expect(await outcome(startNoContextRun(lab.admin, { ...lab, ...references }))).toBe(
    "runs.errors.notAModel",
  );
  expect(await work(lab, (await startNoContextRun(lab.admin, input)).runId)).toMatchObject({
    calls: 2,
    judge: null,
  });

  expect((await getGap(lab.admin, input)).rows[0]).toMatchObject({
    people: {
      gap: { n: 1, beyondChance: near(1 / 3), passRate: 0.5 },
      modelLessPeople: { estimate: { value: near(1 / 6) } },
    },
    validators: { n: 2, accuracy: { value: 0.5 } },
    noContext: { n: 2, accuracy: { value: 0 }, lead: { value: 1 } },
  });
  for (const [counted, accuracy] of [
    [false, 1],
    [true, 0.5],
  ]) {
    await db().assignment.updateMany({ where: { userId: wrong.userId }, data: { counted } });
    expect((await getGap(lab.admin, input)).rows[0].validators.accuracy.value).toBe(accuracy);
  }
  await setRoles(lab.admin, { ...lab, userId: wrong.userId, roles: ["annotator", "admin"] });
  expect((await getGap(lab.admin, input)).rows[0].validators.accuracy.value).toBe(1);
});

test("anchors correct the gap, and are what BLEU and ROUGE are checked against", async () => {
  const lab = await labWithRelease(pairs(3));
  const replies = [pair(0).reference[0], "Would you mind?", "Brr."];
  const server = await modelServer(({ kind, prompt }) => {
    if (kind === "understanding") return letterOf(prompt, "A request");
    return kind === "judge" ? "Score: 5" : replies[pairNumber(prompt)];
  });
  const input = { ...lab, runId: (await run(lab, await addEndpoint(server))).id };
  await drawAnchors(lab.admin, { ...lab, runIds: [input.runId], overlap: 1 });
  await scoreAnchors(lab, await member(lab, "linguist"), (reply) => [5, 3, 1][replies.indexOf(reply)]);

  expect((await getGap(lab.admin, input)).rows[0]).toMatchObject({
    paired: { estimate: { value: 0 } },
    corrected: { method: "people", n: 3, estimate: { value: 2 / 3 } },
    judge: "undecided",
  });
  const { rows, correlations } = await getOverlap(lab.admin, input);
  expect(rows).toMatchObject([
    { language: "en", tokens: "13a", replies: 3, rougeL: { value: near((1 + 2 / 3) / 3) } },
  ]);
  expect(correlations).toHaveLength(4);
  expect(correlations[0]).toMatchObject({ n: 3, rougeL: { value: near(1) } });
});

test("generation is compared only under one judge and the same rubric versions", async () => {
  const lab = await labWithRelease(pairs(1));
  const server = await modelServer();
  const [base, tuned] = [await addEndpoint(server, { kind: "base" }), await addEndpoint(server)];
  const judgeId = base.endpointId;
  const baseline = await run(lab, base);
  const alike = await run(lab, tuned, { judgeId });
  await run(lab, tuned);
  await rewordRubric(lab);
  const { runIds } = await startRuns(lab.admin, {
    ...lab,
    endpointIds: [tuned.endpointId],
    judgeId,
    references: true,
    noContext: true,
  });
  expect(runIds).toHaveLength(3);

  const input = { ...lab, runId: baseline.id };
  const comparison = await getComparison(lab.admin, input);
  expect(comparison.baseline.endpointKind).toBe("base");
  expect(comparison.others.map(({ unlike }) => unlike)).toEqual([null, "otherJudge", "otherRubrics"]);
  expect(comparison.understanding).toHaveLength(4);
  expect(comparison.generation.map(({ runId }) => runId)).toEqual([baseline.id, alike.id]);
  expect(await getGap(lab.admin, input)).toMatchObject({ references: null, noContext: null });
});

test("a run with nothing to do is refused", async () => {
  const lab = await labWithRelease(
    pairs(1, () => ({ prompt_for_understanding: null, options: [], answer: null, reference: [] })),
  );
  const { endpointId: judgeId } = await addEndpoint(await modelServer());
  const start = (changes) => outcome(startRuns(lab.admin, { ...lab, judgeId, ...changes }));
  expect(await start({})).toBe("endpointIds: runs.errors.noModel");
  expect(await start({ references: true })).toBe("runs.errors.noReferences");
  expect(await start({ endpointIds: [judgeId], noContext: true })).toBe("runs.errors.noQuestions");
});
