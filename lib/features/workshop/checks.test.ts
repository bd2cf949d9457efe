import { expect, test } from "vitest";
import { fencedReplies } from "@/lib/models/prompts/fence";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { pairNumber } from "@/test/support/pairs";
import { carelessScore, qualityOf, repliesOn, scoredSample } from "@/test/support/workshop";
import { drawAnchors } from "../anchors/draw-anchors";
import { judgeChecks } from "./judge-checks";
import { startCheck } from "./start-check";

test("asking again sends the first request once more, on untouched anchors and past the cache", async () => {
  const { admin, subject, server, finish } = await scoredSample(12);
  const { projectId, sampleId } = subject;
  const untouched = (await repliesOn(sampleId, "untouched")).map(({ text }) => text);
  const [changed, unreadable] = untouched;
  server.setScript(({ prompt }) => {
    const [reply] = fencedReplies(prompt);
    if (reply === unreadable) return "Hard to say.";
    return `Score: ${reply === changed ? 1 + (carelessScore(reply) % 5) : carelessScore(reply)}`;
  });
  const check = async (draw) => {
    server.requests.length = 0;
    await finish(await startCheck(admin, { ...subject, kind: "askAgain", ...draw }));
    return server.requests.map(({ prompt }) => fencedReplies(prompt)[0]).toSorted();
  };

  const subset = await check({ size: 5 });
  expect(subset).toHaveLength(5);
  await db().cachedReply.deleteMany({ where: { projectId } });
  expect(await check({ size: 5 })).toEqual(subset);
  expect(await db().cachedReply.count({ where: { projectId } })).toBe(0);
  expect(await check({ size: 5, seed: 2 })).not.toEqual(subset);

  expect(await check({ seed: 3 })).toEqual(untouched.toSorted());
  const firstSent = (await db().judgeCall.findMany({ where: { run: { projectId } } })).map(({ sent }) =>
    JSON.parse(sent),
  );
  for (const { body } of server.requests) expect(firstSent).toContainEqual(body);
  await startCheck(admin, { ...subject, kind: "askAgain", seed: 4 });
  expect(await judgeChecks(projectId, sampleId)).toMatchObject([
    {
      askAgain: { seed: 3, n: 11, unscored: 1, exact: { value: expect.closeTo(10 / 11, 9) } },
      bothOrders: null,
    },
  ]);
});

test("both orders finds the pairs on which the judge follows position", async () => {
  const { admin, subject, server, finish } = await scoredSample(12, { anchors: 2, percent: 0 });
  server.setScript(({ prompt }) => {
    const [first, second] = fencedReplies(prompt).map(qualityOf);
    const n = pairNumber(prompt);
    if (n === 11 && first > second) return "They are equal.";
    if (n < 4) return n < 3 ? "Better: A" : "Better: B";
    return first > second ? "Better: A" : "Better: B";
  });
  await finish(await startCheck(admin, { ...subject, kind: "bothOrders" }));
  const shown = server.requests.map(({ prompt }) => fencedReplies(prompt));
  expect(shown).toHaveLength(24);
  for (const replies of shown) expect(shown).toContainEqual(replies.toReversed());
  expect(await judgeChecks(subject.projectId, subject.sampleId)).toMatchObject([
    {
      criterion: "politeness",
      bothOrders: { n: 11, unread: 1, flips: { value: 4 / 11 }, firstWins: { value: 13 / 22 } },
    },
  ]);
  expect(await finish(await startCheck(admin, { ...subject, kind: "bothOrders", size: 5 }))).toMatchObject({
    calls: 10,
  });
});

test("a check needs an original judge, and both orders needs two runs whose replies differ", async () => {
  const { admin, subject, runIds, systems } = await scoredSample(2, { percent: 0 });
  const check = (changes) => outcome(startCheck(admin, { ...subject, kind: "bothOrders", ...changes }));
  expect(await check({ judgeId: systems[0].endpointId })).toBe("judgeId: errors.notOriginalJudge");
  expect(await check(await drawAnchors(admin, { ...subject, runIds: [runIds[0]] }))).toBe(
    "errors.nothingToOrder",
  );
  await db().output.updateMany({ where: { runId: { in: runIds } }, data: { text: "The same." } });
  expect(await check({})).toBe("errors.nothingToOrder");
});
