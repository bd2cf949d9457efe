import { describe, expect, test } from "vitest";
import { starterRules } from "@/lib/domain/mining/starter-rules";
import { db } from "@/lib/server/runtime";
import { arrive, openCampaign } from "@/test/support/campaigns";
import { mine, provenance } from "@/test/support/mining";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pair } from "@/test/support/pairs";
import { type Lab, member, members, newLab, type Person } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { exportMyData } from "../accounts/export-my-data";
import { getPair } from "../pairs/get-pair";
import { revisePair } from "../pairs/revise-pair";
import { advanceScreening } from "./advance-screening";
import { cancelScreening } from "./cancel-screening";
import { claimCandidate } from "./claim-candidate";
import { decideCandidate } from "./decide-candidate";
import { getMining } from "./get-mining";
import { listCandidates } from "./list-candidates";
import { passCandidate } from "./pass-candidate";
import { refineCandidate } from "./refine-candidate";
import { removeSource } from "./remove-source";
import { retryScreening } from "./retry-screening";
import { saveRules } from "./save-rules";
import { startScreening } from "./start-screening";
import { takeDraft } from "./take-draft";
import { tryRule } from "./try-rule";
import { undoPass } from "./undo-pass";

const answers = (count: number) =>
  Array.from({ length: count }, (_, n) => ["Is it far?", `Bring ${n} good boots.`]);
const listed = async (lab: Lab, status = "open") =>
  (await listCandidates(lab.admin, { ...lab, status })).rows;
const claim = async (lab: Lab, person: Person, more = {}) => {
  const { task } = await claimCandidate(person, { ...lab, ...more });
  return task && { projectId: lab.projectId, ...task };
};
const advance = ({ screeningId }) =>
  advanceScreening("system", { screeningId, stop: new AbortController().signal });
const drafted = JSON.stringify({
  reason: "It hints.",
  hidden: true,
  question: "What is meant?",
  meaning: "It is far",
  distractors: ["It is near", "Boots are cheap"],
  task: "Hint that it is far.",
  reply: "Pack a lunch.",
});

async function screen(lab: Lab, script) {
  const server = await modelServer(script);
  const started = await startScreening(lab.admin, { ...lab, ...(await addEndpoint(server)) });
  await advance(started);
  return { server, ...lab, ...started };
}

describe("a source", () => {
  test("is stored, shown and sent to a model only masked", async () => {
    const lab = await newLab();
    await mine(lab, [["Is it jo@example.org?", "Try 202-555-0143."]]);
    const { server } = await screen(lab, () => drafted);
    const stored = await db().dialogueSource.findMany({
      where: { projectId: lab.projectId },
      include: { candidates: true },
    });
    for (const seen of [
      stored,
      server.requests[0].prompt,
      await claim(lab, await member(lab, "annotator")),
    ]) {
      expect(JSON.stringify(seen)).toContain("Try [phone].");
      expect(JSON.stringify(seen)).not.toMatch(/example\.org|555-0143/);
    }
  });

  test("needs a licence, is not stored by a preview, and is mined once", async () => {
    const lab = await newLab();
    expect(await mine(lab, undefined, { preview: true })).toMatchObject({
      turnCount: 2,
      foundCount: 1,
      sourceId: null,
    });
    await expect(mine(lab, undefined, { licence: "" })).rejects.toMatchObject({
      fields: [{ field: "licence" }],
    });
    expect(await outcome(mine(lab))).toBe("ok");
    expect(await outcome(mine(lab))).toBe("mining.errors.sourceExists");
  });

  test("is erased by its removal, while a pair in hand is still stored with its credit", async () => {
    const lab = await newLab();
    const { sourceId } = await mine(lab, answers(3));
    const task = await claim(lab, lab.admin);
    await removeSource(lab.admin, { ...lab, sourceId });
    expect(await db().dialogueSource.findUnique({ where: { id: sourceId } })).toMatchObject({
      turns: null,
    });
    expect(await claim(lab, await member(lab, "annotator"))).toBeNull();
    const refined = await refineCandidate(lab.admin, { ...task, pair: pair(1) });
    expect(await getPair(lab.admin, { ...lab, ...refined })).toMatchObject(provenance);
  });
});

test("rejecting one kind of candidate sinks its like, and taking that back restores the order", async () => {
  const lab = await newLab();
  await mine(lab, [...answers(4), ["Hello.", "It is getting late now."]]);
  const before = await listed(lab);
  expect(before.at(-1).rules).toEqual(["en-hint"]);
  const decide = async (decision) => {
    for (const { id } of before.slice(0, 3))
      await decideCandidate(lab.admin, { ...lab, candidateId: id, decision });
  };
  await decide("rejected");
  expect((await listed(lab))[0].rules).toEqual(["en-hint"]);
  await decide("open");
  expect(await listed(lab)).toEqual(before);
});

test("saving rules looks through the sources again, keeps decisions, and refuses a stale edit", async () => {
  const lab = await newLab();
  await mine(lab, [...answers(2), ["Hello.", "Lovely weather for ducks."]]);
  await decideCandidate(lab.admin, { ...lab, candidateId: (await listed(lab))[0].id, decision: "accepted" });
  const rule = { ...starterRules[0], id: "ducks", previous: [], turn: ["weather * ducks"] };
  expect(await tryRule(lab.admin, { ...lab, rule, turn: "Fine weather for ducks" })).toEqual({ found: true });
  await saveRules(lab.admin, { ...lab, version: 0, rules: [rule] });
  expect(await listed(lab)).toMatchObject([{ rules: ["ducks"] }]);
  expect(await listed(lab, "accepted")).toHaveLength(1);
  expect(await outcome(saveRules(lab.admin, { ...lab, version: 0, rules: [] }))).toBe(
    "mining.errors.changed",
  );
});

describe("screening", () => {
  test("moves the ranking, and takes an unreadable or failed answer for no verdict", async () => {
    const lab = await newLab();
    await mine(lab, answers(4));
    const replies = ['{"hidden": false}', "Hmm.", serverError, `\`\`\`json\n${drafted}\n\`\`\``];
    const screening = await screen(lab, ({ prompt }) => replies[Number(/Bring (\d)/.exec(prompt)[1])]);
    expect((await listed(lab)).map(({ hidden, hasDraft }) => [hidden, hasDraft])).toEqual([
      [true, true],
      [null, false],
      [null, false],
      [false, false],
    ]);
    expect((await getMining(lab.admin, lab)).screening).toMatchObject({
      status: "finished",
      done: 4,
      hidden: 1,
      unreadable: 1,
      failed: 1,
    });
    await retryScreening(lab.admin, screening);
    await advance(screening);
    expect(screening.server.requests).toHaveLength(5);
  });

  test("asks nothing once it is cancelled", async () => {
    const lab = await newLab();
    await mine(lab);
    const server = await modelServer();
    const input = { ...lab, ...(await addEndpoint(server)) };
    const started = await startScreening(lab.admin, input);
    expect(await outcome(startScreening(lab.admin, input))).toBe("mining.errors.screeningUnderWay");
    await cancelScreening(lab.admin, { ...lab, ...started });
    await advance(started);
    expect(server.requests).toEqual([]);
  });
});

describe("refining", () => {
  test("never gives two people the same candidate, and gives each their own again", async () => {
    const lab = await newLab();
    await mine(lab, answers(5));
    const people = await members(lab, "annotator", 8);
    const tasks = await Promise.all(people.map((person) => claim(lab, person)));
    expect(tasks.flatMap((task) => task?.excerpt[1].text ?? []).sort()).toEqual(
      answers(5).map(([, reply]) => reply),
    );
    expect(await Promise.all(people.map((person) => claim(lab, person)))).toEqual(tasks);
  });

  test("makes one pair, which keeps its source and is validated only by people who never saw the candidate", async () => {
    const lab = await newLab();
    await mine(lab);
    const [skipper, writer, ...validators] = await members(lab, "annotator", 4);
    await passCandidate(skipper, { ...(await claim(lab, skipper)), as: "skipped" });
    const input = { ...(await claim(lab, writer)), pair: pair(1) };
    expect(await outcome(refineCandidate(skipper, input))).toBe("errors.notFound");
    const [refined, again] = await Promise.all([
      refineCandidate(writer, input),
      refineCandidate(writer, input),
    ]);
    expect(again).toEqual(refined);
    for (const person of [skipper, writer]) expect(await offer(lab, person)).toBeNull();
    await revisePair(writer, { ...lab, ...refined, revision: 1, pair: pair(2) });
    expect(await offer(lab, skipper)).toBeNull();
    for (const person of validators) await vote(lab, person, await lease(lab, person));
    expect(await getPair(lab.admin, { ...lab, ...refined })).toMatchObject({
      ...provenance,
      source: "mined",
      modelWritten: false,
      status: "accepted",
      decidedBy: "validators",
    });
    expect(JSON.parse((await exportMyData(writer, {})).body).refinements).toMatchObject([refined]);
  });

  test("shows a model's draft only on request, and then marks the pair", async () => {
    const lab = await newLab();
    await mine(lab);
    await screen(lab, () => drafted);
    const task = await claim(lab, lab.admin);
    expect(JSON.stringify(task)).not.toMatch(/It is far|It hints/);
    const draft = await takeDraft(lab.admin, task);
    expect(draft.options[draft.answer]).toBe("It is far");
    const refined = await refineCandidate(lab.admin, { ...task, pair: pair(1) });
    expect(await getPair(lab.admin, { ...lab, ...refined })).toMatchObject({ modelWritten: true });
  });

  test("rejects a candidate with no hidden meaning, which teaches the ranker and can be undone", async () => {
    const lab = await newLab();
    await mine(lab, answers(2));
    const [{ score }] = await listed(lab);
    const person = await member(lab, "annotator");
    const task = await claim(lab, person);
    await passCandidate(person, { ...task, as: "dismissed" });
    expect((await listed(lab))[0].score).toBeLessThan(score);
    await claim(lab, person);
    await undoPass(person, task);
    expect(await claim(lab, person)).toEqual(task);
    expect(await listed(lab)).toMatchObject([{ score }, { score }]);
  });

  test("takes over a lapsed lease last, and keeps the late pair", async () => {
    const lab = await newLab();
    await mine(lab, answers(2));
    const [slow, second, third] = await members(lab, "annotator", 3);
    const task = await claim(lab, slow);
    const where = { id: task.refinementId };
    await db().refinement.update({ where, data: { expiresAt: new Date(Date.now() - 60_000) } });
    expect((await claim(lab, second)).excerpt).not.toEqual(task.excerpt);
    expect((await claim(lab, third)).excerpt).toEqual(task.excerpt);
    await refineCandidate(slow, { ...task, pair: pair(1) });
    expect(await db().refinement.findUnique({ where })).toMatchObject({ state: "refined", late: true });
  });

  test("is not offered to someone who is paused, or in a campaign", async () => {
    const lab = await newLab();
    await mine(lab);
    const [paused, paid] = [await member(lab, "annotator"), await arrive(await openCampaign(lab))];
    await db().standing.create({
      data: { projectId: lab.projectId, userId: paused.userId, state: "paused" },
    });
    for (const person of [paused, paid])
      expect(await claimCandidate(person, lab)).toMatchObject({ task: null, stop: { reason: {} } });
    expect(await claim(lab, lab.admin)).not.toBeNull();
  });
});
