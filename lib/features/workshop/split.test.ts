import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome, tally } from "@/test/support/outcome";
import { scoredSample } from "@/test/support/workshop";
import { drawAnchors } from "../anchors/draw-anchors";
import { getWorkshop } from "./get-workshop";
import { splitSample } from "./split-sample";

function tuningPairs(projectId) {
  return db().pairRevision.findMany({
    where: { pair: { projectId, tuning: { isNot: null } } },
    select: { context: true, phenomenon: true },
    orderBy: { context: "asc" },
  });
}

test("a split takes whole pairs in proportion, and its seed gives the same pairs in another lab", async () => {
  const drawn = [];
  for (const seed of [7, 7, 8]) {
    const { admin, subject } = await scoredSample(9, { percent: 0 });
    await splitSample(admin, { ...subject, seed });
    expect(await getWorkshop(admin, subject)).toMatchObject({
      split: { seed, share: 0.3 },
      sides: { tuning: { pairs: 3, anchors: 6 }, untouched: { pairs: 6, anchors: 12 } },
    });
    drawn.push(await tuningPairs(subject.projectId));
  }
  expect(tally(drawn[0].map(({ phenomenon }) => phenomenon))).toEqual({ coherence: 1, politeness: 2 });
  expect(drawn[1]).toEqual(drawn[0]);
  expect(drawn[2]).not.toEqual(drawn[0]);
});

test("a sample is split once, on the record, and a second sample's split counts the pairs already set aside", async () => {
  const { admin, subject, runIds, start } = await scoredSample(10, { percent: 0 });
  const { projectId, sampleId } = subject;
  expect(await outcome(start())).toBe("errors.splitNeeded");
  const both = await Promise.all([1, 2].map(() => outcome(splitSample(admin, subject))));
  expect(both.toSorted()).toEqual(["errors.alreadySplit", "ok"]);
  expect(await db().auditEvent.findMany({ where: { projectId, action: "anchors.split" } })).toMatchObject([
    { actorId: admin.userId, details: { sampleId, share: 0.3, seed: 1, pairs: 3 } },
  ]);

  const second = await drawAnchors(admin, { projectId, runIds });
  expect(await splitSample(admin, { projectId, ...second, percent: 40, seed: 2 })).toEqual({ pairs: 1 });
  expect(await tuningPairs(projectId)).toHaveLength(4);
  const tiny = await drawAnchors(admin, { projectId, runIds, size: 1 });
  expect(await outcome(splitSample(admin, { projectId, ...tiny }))).toBe("errors.tooFewToSplit");
});
