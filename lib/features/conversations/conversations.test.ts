import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { scenario } from "@/test/support/conversations";
import { linesOf } from "@/test/support/files";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { commonCriteria, labWithRelease, run } from "@/test/support/runs";
import { lease } from "@/test/support/tasks";
import { exportRatings } from "../calibration/export-ratings";
import { getCalibration } from "../calibration/get-calibration";
import { listDisagreements } from "../calibration/list-disagreements";
import { exportTable } from "../exports/export-table";
import { listPairs } from "../pairs/list-pairs";
import { setStanding } from "../quality/set-standing";
import { exportRatingsReport } from "../report/export-report";
import { listCriteria } from "../rubrics/list-criteria";
import { saveCriterion } from "../rubrics/save-criterion";
import { runCriteria } from "../runs/run-criteria";
import { submitTask } from "../tasks/submit-task";
import { addStarterScenarios } from "./add-starter-scenarios";
import { advanceConversations } from "./advance-conversations";
import { createScenario } from "./create-scenario";
import { drawConversations } from "./draw-conversations";
import { getConversationRun } from "./get-conversation-run";
import { retryConversations } from "./retry-conversations";
import { reviseScenario } from "./revise-scenario";
import { startConversations } from "./start-conversations";

const usual = {
  user: () => "<think>user-thought</think>My worktop is damp.",
  target: () => "<think>target-thought</think>Zork-9 here. Oh dear.",
  judge: () => "Judge-reason. Score: 4",
};

/** Scenario n's brief and persona both hold “Case n”, so that every script can tell which it is in. */
async function stage(count: number, scripts = {}, lab = undefined) {
  const { admin, projectId } = lab ?? (await newLab());
  const parts = { ...usual, ...scripts };
  const server = await modelServer((request) => {
    const part = request.model === "Zork-9" ? "target" : request.model;
    return parts[part](Number(/Case (\d+)/.exec(JSON.stringify(request.body))[1]), request);
  });
  const id = async (model: string) => (await addEndpoint(server, { model, concurrency: 1 })).endpointId;
  const models = { userModelId: await id("user"), targetId: await id("Zork-9"), judgeId: await id("judge") };
  const scenarioIds = [];
  for (let n = 0; n < count; n++) {
    const content = { ...scenario, brief: `${scenario.brief} Case ${n}.`, persona: `Case ${n}.` };
    scenarioIds.push((await createScenario(admin, { projectId, name: `S${n}`, content })).scenarioId);
  }
  const start = async (settings = {}) => ({
    projectId,
    ...(await startConversations(admin, { projectId, scenarioIds, ...models, ...settings })),
  });
  const work = async (job, stop = new AbortController().signal) => {
    await advanceConversations("system", { ...job, stop });
    return getConversationRun(admin, job);
  };
  const sentTo = (name: string) =>
    server.requests.filter(({ model }) => model === name).map(({ body }) => JSON.stringify(body));
  return { lab: { admin, projectId }, admin, projectId, server, parts, scenarioIds, start, work, sentTo };
}

test("the goal never reaches the target, and nobody's thinking reaches anybody", async () => {
  const { start, work, sentTo, server } = await stage(1);
  const { conversations, progress } = await work(await start());
  expect(conversations.rows).toMatchObject([{ standing: "turnLimit", transcript: { lines: { length: 4 } } }]);
  expect(progress).toMatchObject({ status: "finished", calls: 7, done: 7 });
  expect(JSON.parse(sentTo("Zork-9")[1]).messages.map(({ role }) => role)).toEqual([
    "user",
    "assistant",
    "user",
  ]);
  expect(sentTo("Zork-9").join()).not.toMatch(/penny|Understates/);
  for (const sent of [...sentTo("user"), ...sentTo("judge")]) expect(sent).toContain("penny");
  expect(JSON.stringify([server.requests.map(({ body }) => body), conversations])).not.toContain("-thought");
});

test("only a whole conversation is judged or drawn, and an unreadable verdict is no number", async () => {
  const endings = {
    1: { content: "Well, I", finishReason: "length" },
    2: { content: "", finishReason: "content_filter" },
    3: serverError,
    4: "",
  };
  const { start, work, sentTo, parts, admin } = await stage(7, {
    user: (n, { prompt }) =>
      n === 5 ? scenario.goal : prompt.includes("Oh dear") ? "Thanks. [END]" : "Damp.",
    target: (n) => endings[n] ?? "Oh dear.",
    judge: (n) => (n === 6 ? "Hard to say." : "Score: 4"),
  });
  const job = await start();
  const { summary, conversations } = await work(job);
  expect(
    conversations.rows.map(({ standing, verdicts }) => [standing, verdicts.map(({ score }) => score)]),
  ).toEqual([
    ["userLeft", [4, 4, 4]],
    ...["cutOff", "refused", "failed", "empty", "goalQuoted"].map((standing) => [standing, []]),
    ["userLeft", [null, null, null]],
  ]);
  expect(summary.scores[0]).toMatchObject({ mean: { value: 4, low: null }, scored: 1, unscored: 1 });
  expect(sentTo("Zork-9").join()).not.toContain("penny");
  const { sampleId } = await drawConversations(admin, {
    ...job,
    conversationRunIds: [job.conversationRunId],
  });
  expect(await db().conversationAnchor.count({ where: { sampleId } })).toBe(2);
  const cutOff = { sampleId, conversationId: conversations.rows[1].id, stratum: "", inclusionProbability: 1 };
  await expect(db().conversationAnchor.create({ data: cutOff })).rejects.toThrow("only a whole conversation");

  parts.target = () => "Oh dear.";
  await retryConversations(admin, job);
  expect((await work(job)).summary).toMatchObject({ whole: 3, standings: { cutOff: 1 } });
});

test("a stopped worker's conversation goes on from its last stored turn", async () => {
  const stop = new AbortController();
  const { start, work, server } = await stage(1, {
    target: (_, { index }) => {
      if (index === 3) stop.abort();
      return "Oh dear.";
    },
  });
  const job = await start();
  expect((await work(job, stop.signal)).progress).toMatchObject({ status: "running", done: 3, calls: 7 });
  expect((await work(job)).summary.whole).toBe(1);
  // Only the call that was in flight is made again.
  expect(server.requests.map(({ model }) => model[0]).join("")).toBe("uZuZZjjj");
});

test("a run keeps the scenario and the rubrics that it began with, which no ordinary run gets", async () => {
  const released = await labWithRelease(pairs(1));
  const { start, work, sentTo, admin, projectId, scenarioIds } = await stage(1, {}, released);
  const before = await start();
  const edit = { projectId, scenarioId: scenarioIds[0], version: 1 };
  const leaky = { ...scenario, brief: scenario.goal };
  expect(await outcome(reviseScenario(admin, { ...edit, content: leaky }))).toBe(
    "content.brief: conversations.errors.briefQuotesGoal",
  );
  const content = { ...scenario, brief: "Case 0. Edited.", persona: "Case 0." };
  expect(await reviseScenario(admin, { ...edit, content })).toEqual({ version: 2 });
  expect(await outcome(reviseScenario(admin, { ...edit, content }))).toBe("conversations.errors.changed");
  const criterion = (await listCriteria(admin, { projectId })).find(({ name }) => name === "naturalness");
  await saveCriterion(admin, {
    projectId,
    ...criterion,
    rubric: { ...criterion.rubric, question: "Edited?" },
  });
  expect((await work(before)).summary.scores.map(({ version }) => version)).toEqual([1, 1, 1]);
  expect([...sentTo("Zork-9"), ...sentTo("judge")].join()).not.toContain("Edited");
  const after = await start();
  expect((await work(after)).summary.scores.map(({ version }) => version)).toEqual([1, 2, 1]);
  const conversationRunIds = [before.conversationRunId, after.conversationRunId];
  expect(await outcome(drawConversations(admin, { projectId, conversationRunIds }))).toBe(
    "conversationRunIds: conversations.errors.rubricsDiffer",
  );

  const { id } = await run(released, await addEndpoint(await modelServer()));
  const applied = (await runCriteria(db(), id)).filter(({ phenomena }) => phenomena.length === 0);
  expect(applied.map(({ name }) => name).sort()).toEqual(commonCriteria);
});

test("a criterion for replies that has a starter's name is left as it is", async () => {
  const { admin, projectId } = await newLab();
  const [{ rubric }] = await listCriteria(admin, { projectId });
  await saveCriterion(admin, { projectId, name: "naturalness", version: 0, rubric });
  expect(await addStarterScenarios(admin, { projectId })).toEqual({ added: 12 });
  expect(await addStarterScenarios(admin, { projectId })).toEqual({ added: 0 });
  const criteria = (await listCriteria(admin, { projectId })).filter(
    ({ ofConversations }) => ofConversations,
  );
  expect(criteria.map(({ name }) => name)).toEqual([
    "task completion",
    "naturalness (conversation)",
    "satisfaction",
  ]);
});

test("linguists score conversations blind, and calibration, exports and the report show them", async () => {
  const { start, work, lab, admin } = await stage(10, {
    judge: (n) => `Judge-reason. Score: ${1 + (n % 5)}`,
  });
  const job = await start();
  const { mean } = (await work(job)).summary.scores[0];
  expect([mean.value, mean.low < 3, mean.high > 3]).toEqual([3, true, true]);
  const { sampleId: sourceId } = await drawConversations(admin, {
    ...lab,
    conversationRunIds: [job.conversationRunId],
  });
  const linguists = await members(lab, "linguist", 2);
  for (const person of linguists) {
    for (let done = 0; done < 10; done++) {
      const { assignmentId, view } = await lease(lab, person, "anchor");
      expect(JSON.stringify(view)).not.toMatch(/Zork|-thought|Judge-reason|[0-9a-f]{8}-/);
      const score = 5 - (Number(/\d+/.exec(view.conversation.persona)[0]) % 5);
      const scores = view.criteria.map(({ name }) => ({ criterion: name, score }));
      await submitTask(person, { ...lab, assignmentId, answer: { kind: "anchor", scores } });
    }
  }
  const figures = async () => (await getCalibration(admin, { ...lab, sourceId })).criteria;
  expect(await figures()).toMatchObject(
    Array(3).fill({ n: 10, humans: 2, spearman: { value: expect.closeTo(-1) } }),
  );
  const { rows } = await listDisagreements(admin, {
    ...lab,
    sourceId,
    criterion: "naturalness",
    rubricVersion: "1",
  });
  expect(rows[0].reply).toMatchObject({
    reasoning: expect.stringContaining("Judge-reason"),
    conversation: { goal: scenario.goal },
  });
  const own = await linesOf(exportRatings(admin, { ...lab, sourceId, format: "jsonl" }));
  expect(own).toHaveLength(90);
  const pooled = await linesOf(exportTable(admin, { ...lab, table: "ratings", format: "jsonl" }));
  // The table gives a chance only where a person scored, and a conversation has no phenomenon.
  for (const { phenomenon: _, inclusion_probability: chance, ...row } of own)
    expect(pooled).toContainEqual(
      expect.objectContaining({ ...row, inclusion_probability: row.rater_kind === "human" ? chance : null }),
    );
  const sizes = {
    ratings: 90,
    scenarios: 10,
    conversations: 10,
    "conversation-turns": 40,
    "conversation-verdicts": 30,
    "conversation-anchors": 10,
    pairs: 0,
    outputs: 0,
  };
  for (const [table, size] of Object.entries(sizes))
    expect(await linesOf(exportTable(admin, { ...lab, table, format: "jsonl" })), table).toHaveLength(size);
  expect((await listPairs(admin, lab)).total).toBe(0);
  const { body } = await exportRatingsReport(admin, { ...lab, sourceId });
  for (const text of ["10 of 10 conversations are whole", "task completion 3.00", "against Zork-9"])
    expect(body).toContain(text);

  await setStanding(admin, { ...lab, userId: linguists[0].userId, state: "rejected" });
  expect((await figures())[0].humans).toBe(1);
  expect((await lease(lab, admin, "anchor")).view.conversation.lines).toHaveLength(4);
});
