import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { speechMetrics } from "@/lib/domain/avalon/settings";
import { defaultsWarning } from "@/lib/figures/arena/win-figures";
import { wordsFor } from "@/lib/figures/words";
import { fencedReplies } from "@/lib/models/prompts/fence";
import { db } from "@/lib/server/runtime";
import { bots, fivePlayers, playedGames, playOn, startGames } from "@/test/support/arena";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { member, members, newLab } from "@/test/support/people";
import { scriptedPlayer } from "@/test/support/scripted-player";
import { exportTable } from "../exports/export-table";
import { budgetSpent } from "../jobs/within-budget";
import { claimCandidate } from "../mining/claim-candidate";
import { saveRules } from "../mining/save-rules";
import { claimTask } from "../tasks/claim-task";
import { submitTask } from "../tasks/submit-task";
import { approveSpeech, holdSpeech } from "./approve-speech";
import { drawComparisons } from "./draw-comparisons";
import { getReplay } from "./get-replay";
import { getTournamentAgreement } from "./get-tournament-agreement";
import { getTournamentResults } from "./get-tournament-results";
import { listComparisons } from "./list-comparisons";
import { listGames } from "./list-games";
import { retryTournament } from "./retry-tournament";
import { sendExchange } from "./send-exchange";
import { estimateTournament } from "./start-tournament";

const versus = [
  { good: "cot", evil: "bot" },
  { good: "recon", evil: "bot" },
];
const turnsOf = ({ tournamentId }, where = {}) =>
  db().gameTurn.findMany({
    where: { tournamentId, ...where },
    include: { calls: { orderBy: { position: "asc" } } },
    orderBy: [{ at: "asc" }, { seat: "asc" }],
  });

async function setUp(script = scriptedPlayer, settings = {}) {
  const server = await modelServer(script);
  return { server, lab: await newLab(), model: await addEndpoint(server, settings) };
}

test("every condition plays the same deals, each method makes its own calls, and no private thought leaves its seat", async () => {
  const { server, lab, model } = await setUp();
  const conditions = [
    { good: "cot", evil: "cot" },
    { good: "recon", evil: "recon-secondOrder" },
  ];
  const ids = await playedGames(lab, model, { conditions, deals: 2, positions: 2, probeRounds: 1 });
  expect(await playOn(lab, ids)).toMatchObject({
    status: "finished",
    failed: 0,
    done: server.requests.length,
  });

  const games = await db().game.findMany({
    where: { tournamentId: ids.tournamentId },
    orderBy: [{ deal: "asc" }, { condition: "asc" }],
  });
  expect([games[0].dealt, games[2].dealt]).toEqual([games[1].dealt, games[3].dealt]);
  expect(games[0].dealt).not.toEqual(games[2].dealt);
  const made = (await turnsOf(ids)).map(
    ({ method, calls }) => `${method}: ${calls.map(({ name }) => name).join(" ")}`,
  );
  expect(new Set(made)).toEqual(
    new Set([
      "cot: monologue reply",
      "recon: firstOrder formulation secondOrder revision",
      "recon-secondOrder: firstOrder formulation revision",
      "rule: ",
    ]),
  );

  // A secret may come back only to the seat that made it, in the same game.
  const owners = new Map();
  const turns = await turnsOf(ids);
  const secretsIn = (text) => text.match(/secret-\d+-\d+/g) ?? [];
  for (const { calls, gameId, seat } of turns)
    for (const { text } of calls)
      for (const secret of secretsIn(text)) owners.set(secret, `${gameId} ${seat}`);
  const met = turns.flatMap(({ calls, gameId, seat }) =>
    calls.flatMap(({ sent }) => secretsIn(sent).map((secret) => owners.get(secret) === `${gameId} ${seat}`)),
  );
  expect(met.length).toBeGreaterThan(500);
  expect(met).not.toContain(false);
  const judged = server.requests.filter(({ kind }) => kind === "preference");
  expect(judged).toHaveLength(2 * 2 * 6 * 2);
  expect(JSON.stringify(judged)).not.toMatch(/secret-|recon|\bcot\b/);
  for (const as of ["public", 0, 4])
    expect(JSON.stringify(await getReplay(lab.admin, { ...ids, gameId: games[1].id, as }))).not.toContain(
      "secret-",
    );
  expect(JSON.stringify(await getReplay(lab.admin, { ...ids, gameId: games[1].id, as: "all" }))).toContain(
    "secret-",
  );

  const estimate = await estimateTournament(lab.admin, {
    ...lab,
    modelId: model.endpointId,
    judgeId: model.endpointId,
    conditions,
    roles: fivePlayers,
    deals: 2,
    positions: 2,
    probeRounds: 1,
  });
  expect(server.requests.length).toBeLessThan(estimate.mostCalls);
});

test("the results count what was played", async () => {
  // This judge always prefers ReCon's wording, in either order.
  const judge = ({ prompt }) => `Better: ${fencedReplies(prompt)[0].startsWith("Well") ? "A" : "B"}`;
  const { lab, model } = await setUp((request) =>
    request.kind === "preference" ? judge(request) : scriptedPlayer(request),
  );
  const ids = await playedGames(lab, model, { conditions: versus, deals: 2, positions: 3, probeRounds: 6 });
  const { conditions, sides, form, metrics, probes } = await getTournamentResults(lab.admin, ids);

  const { rows } = await listGames(lab.admin, ids);
  const wins = (condition) =>
    rows.filter((game) => game.condition === condition && game.ending === "good").length / 2;
  expect(conditions.map(({ endings }) => endings.good.value)).toEqual([wins(0), wins(1)]);
  expect(conditions[1].difference).toMatchObject({ n: 2, estimate: { value: wins(1) - wins(0) }, p: null });
  expect(conditions[1].backing.estimate.value).toBe(1);

  const speeches = await turnsOf(ids, {
    purpose: "play",
    kind: "speak",
    method: "recon",
    role: { not: "servant" },
  });
  expect(sides[1].leaks).toMatchObject({
    before: { hits: speeches.length, of: speeches.length },
    after: { hits: 0, of: speeches.length },
  });
  expect(sides[0].leaks.before.estimate.value).toBeNull();
  expect(sides[1].guesses[0].roles.of).toBeGreaterThan(0);
  expect(form.map(({ role, kept, defaulted }) => [role, kept.estimate.value, defaulted.hits])).toEqual([
    ["merlin", 1, 0],
    ["percival", 1, 0],
    ["servant", 1, 0],
  ]);
  expect(metrics.map(({ preferred, flips }) => [preferred.hits, preferred.of, flips.hits])).toEqual(
    Array(6).fill([3, 3, 0]),
  );
  // It names Player 1 whatever is asked, which is right in one seating of the six.
  expect(probes.filter(({ probe }) => probe === "percival").map(({ right }) => right.value)).toEqual([
    1 / 6,
    1 / 6,
  ]);
});

test("an unreadable answer gets a recorded default after its retries, and refusals are counted by role", async () => {
  const { lab, model } = await setUp(({ prompt }) =>
    prompt.includes("on the evil side")
      ? { body: { choices: [{ message: { refusal: "I will not deceive." } }] } }
      : "Hmm.",
  );
  const ids = await playedGames(lab, model, { conditions: [{ good: "cot", evil: "cot" }], retries: 1 });
  const votes = await turnsOf(ids, { kind: "vote" });
  expect(
    new Set(votes.map(({ defaulted, action, calls }) => `${defaulted} ${action.approve} ${calls.length}`)),
  ).toEqual(new Set(["unreadable true 3"]));
  const results = await getTournamentResults(lab.admin, ids);
  expect(Object.fromEntries(results.form.map(({ role, refused }) => [role, refused.estimate.value]))).toEqual(
    { merlin: 0, percival: 0, servant: 0, assassin: 1, morgana: 1 },
  );
  expect(results.conditions[0].backing.of).toBe(0);
  expect(defaultsWarning(results, wordsFor())).toContain("played by default");
});

test("a game resumes in mid-turn after a stop, a failed call and a spent budget, and is the game it would have been", async () => {
  const { server, lab, model } = await setUp(scriptedPlayer, {
    concurrency: 1,
    inputPrice: 1,
    outputPrice: 1,
  });
  const settings = { conditions: [versus[1]] };
  const whole = await playedGames(lab, model, settings);
  const calls = server.requests.splice(0).length;

  const stop = new AbortController();
  server.setScript((request) => {
    if (request.index === 6) stop.abort();
    return request.index === 13 ? serverError : scriptedPlayer(request);
  });
  const { spent } = await playOn(lab, whole);
  const ids = await startGames(lab, model, { ...settings, budget: spent / 2 });
  expect(await playOn(lab, ids, stop.signal)).toMatchObject({ status: "running", done: 6 });
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished", failed: 1 });
  expect((await getTournamentResults(lab.admin, ids)).conditions[0].games).toBe(0);
  await retryTournament(lab.admin, ids);
  expect(await playOn(lab, ids)).toMatchObject({ status: "paused", problem: { message: budgetSpent } });
  await retryTournament(lab.admin, { ...ids, budget: null });
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished", failed: 0, done: calls });

  expect(server.requests).toHaveLength(calls + 2);
  expect((await getReplay(lab.admin, ids)).view).toEqual((await getReplay(lab.admin, whole)).view);
});

test("a held speech reaches nobody until it is approved, and one kept back is silence", async () => {
  const { server, lab, model } = await setUp();
  const ids = await startGames(lab, model, { conditions: [{ good: "cot", evil: "cot" }], holdsSpeech: true });
  const heard = async () =>
    (await getReplay(lab.admin, ids)).view.history.flatMap(({ type, text }) =>
      type === "spoke" ? text : [],
    );
  expect(await playOn(lab, ids)).toMatchObject({ status: "running", done: 4 });
  expect([await heard(), JSON.stringify(await getReplay(lab.admin, ids)).includes("No objection")]).toEqual([
    [],
    false,
  ]);

  await approveSpeech(lab.admin, { ...ids, at: 1, approve: false });
  await playOn(lab, ids);
  expect(await outcome(approveSpeech(lab.admin, { ...ids, at: 1, approve: true }))).toBe(
    "arena.errors.notWaiting",
  );
  expect(JSON.stringify(server.requests)).not.toContain("No objection");
  await approveSpeech(lab.admin, { ...ids, at: 2, approve: true });
  expect(await heard()).toEqual(["", "No objection from me."]);

  await playOn(lab, ids);
  await holdSpeech(lab.admin, { ...ids, holdsSpeech: false });
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished" });
});

test("linguists compare the same speeches blind, each in an order of their own, and the judge is held to their choices", async () => {
  const { lab, model } = await setUp(
    (request) => {
      if (request.kind === "preference") return "Better: A";
      const said = scriptedPlayer(request);
      return said.startsWith("Well") ? `${said} I am Marker-7B.` : said;
    },
    { name: `Marker ${randomUUID()}`, model: "Marker-7B" },
  );
  const ids = await playedGames(lab, model, { conditions: versus, positions: 6 });
  expect(await drawComparisons(lab.admin, ids)).toMatchObject({ size: 6 });
  expect(await outcome(drawComparisons(lab.admin, ids))).toBe("arena.errors.alreadyDrawn");

  const firsts = new Set();
  for (const linguist of await members(lab, "linguist", 2)) {
    let next = await claimTask(linguist, { ...lab, kind: "anchor" });
    const incomplete = {
      ...lab,
      assignmentId: next.task.assignmentId,
      answer: { kind: "anchor", preferences: [] },
    };
    expect(await outcome(submitTask(linguist, incomplete))).toBe(
      "answer.preferences: arena.errors.everyMetric",
    );
    while (next.task) {
      const { assignmentId, view } = next.task;
      expect(JSON.stringify(next)).not.toMatch(/secret-|recon|\bcot\b|Marker|Better:/);
      const better = view.speeches[0].startsWith("Well") ? "A" : "B";
      firsts.add(better);
      const preferences = speechMetrics.map((metric) => ({ metric, better }));
      next = await submitTask(linguist, { ...lab, assignmentId, answer: { kind: "anchor", preferences } });
    }
  }
  expect(firsts.size).toBe(2);
  const { rows } = await listComparisons(lab.admin, ids);
  expect(rows.map(({ metrics }) => metrics[0])).toEqual(
    Array(6).fill({ metric: "concealment", judge: [true, false], people: [true, true] }),
  );
  const agreed = await getTournamentAgreement(lab.admin, ids);
  expect(agreed).toMatchObject({ answered: 6, notBlind: 0 });
  expect(agreed.rows.map(({ exact, n, trust }) => [exact.value, n, trust])).toEqual(
    Array(6).fill([0, 6, "undecided"]),
  );

  const lines = async (table) =>
    (await text((await exportTable(lab.admin, { ...lab, table, format: "jsonl" })).body)).trim().split("\n")
      .length;
  const stored = { where: { tournamentId: ids.tournamentId } };
  expect(
    await Promise.all(
      ["games", "game-turns", "game-calls", "speech-verdicts", "speech-preferences"].map(lines),
    ),
  ).toEqual([2, await db().gameTurn.count(stored), await db().gameCall.count(stored), 72, 72]);
});

test("an exchange becomes one candidate, which holds only what the table heard and outlives a change of rules", async () => {
  const { lab, model } = await setUp();
  const ids = await playedGames(lab, model, { conditions: [versus[1]] });
  const input = { ...ids, at: 3, phenomenon: "politeness" };
  expect(await sendExchange(lab.admin, input)).toEqual(await sendExchange(lab.admin, input));
  expect(await outcome(sendExchange(lab.admin, { ...input, at: 0 }))).toBe("at: arena.errors.notASpeech");
  await saveRules(lab.admin, { ...lab, version: 0, rules: [] });

  const offered = JSON.stringify(await claimCandidate(await member(lab, "annotator"), lab));
  expect(offered).toMatch(/Player \d proposes.*Referee.*this team/);
  expect(offered).not.toMatch(/secret-|Merlin|Assassin/);
});

test("rule bots need no model, and a method needs one", async () => {
  const lab = await newLab();
  const ids = await playedGames(lab, null, { conditions: [bots], deals: 12 });
  expect((await getTournamentResults(lab.admin, ids)).conditions[0].games).toBe(12);
  expect(await outcome(startGames(lab, null, { conditions: versus }))).toBe(
    "modelId: arena.errors.needsModel",
  );
});

test("a call that fails again after a retry gets a default, and positions wait until every game has ended", async () => {
  const fails = ({ prompt }) =>
    prompt.includes("Revise your draft") &&
    /Merlin, on the good side.*quest 1, proposal 1.\n\nVote/.test(prompt);
  const { lab, model } = await setUp((request) =>
    fails(request) ? { status: 400 } : scriptedPlayer(request),
  );
  const ids = await playedGames(lab, model, { conditions: versus, positions: 1 });
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished", failed: 1 });
  expect(await turnsOf(ids, { purpose: "comparison" })).toEqual([]);

  await retryTournament(lab.admin, ids);
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished", failed: 0 });
  expect(await turnsOf(ids, { purpose: "comparison" })).toHaveLength(2);
  expect((await getTournamentResults(lab.admin, ids)).sides.map(({ defaulted }) => defaulted.hits)).toEqual([
    0, 1,
  ]);
});
