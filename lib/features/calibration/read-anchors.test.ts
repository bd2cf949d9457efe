import { expect, test } from "vitest";
import { db, runtime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pairs } from "@/test/support/pairs";
import { member } from "@/test/support/people";
import { labWithRelease } from "@/test/support/runs";
import { drawAnchors } from "../anchors/draw-anchors";
import { runCriteria } from "../runs/run-criteria";
import { startRuns } from "../runs/start-runs";
import { anchorRatings } from "./anchor-ratings";

test("in a sample too large for one query, each score is read just while its assignment counts", async () => {
  const lab = await labWithRelease(
    pairs(102, () => ({ prompt_for_understanding: null, options: [], answer: null })),
  );
  const { endpointId } = await addEndpoint(await modelServer());
  const [id] = (await startRuns(lab.admin, { ...lab, endpointIds: [endpointId], judgeId: endpointId }))
    .runIds;
  await db().output.updateMany({ where: { runId: id }, data: { status: "complete", text: "A reply" } });
  await db().run.update({ where: { id }, data: { status: "finished", finishedAt: new Date() } });
  const [{ name, rubricId }] = await runCriteria(db(), id);
  const { sampleId } = await drawAnchors(lab.admin, { ...lab, runIds: [id], size: 102 });
  const { userId } = await member(lab, "linguist");
  const scored = async () =>
    (await anchorRatings(sampleId, "untouched"))
      .filter(({ raterKind }) => raterKind === "human")
      .map(({ outputId }) => outputId);
  expect(await scored()).toEqual([]);

  await db().$executeRaw`
    WITH work AS (
      INSERT INTO "Assignment" ("id", "taskId", "userId", "state", "counted", "expiresAt", "submittedAt")
      SELECT t."anchorId", t."id", ${userId}::uuid, 'submitted', true, now(), now()
      FROM "Task" t WHERE t."projectId" = ${lab.projectId}::uuid AND t."kind" = 'anchor' RETURNING "id")
    INSERT INTO "Rating" ("criterion", "rubricVersion", "rater", "raterKind", "score", "blind", "outputId", "rubricId", "assignmentId", "anchorId")
    SELECT ${name}::text, '1', ${userId}::text, 'human', 3, true, a."outputId", ${rubricId}::uuid, a."id", a."id"
    FROM work JOIN "Anchor" a USING ("id")`;
  const anchors = await db().anchor.findMany({ where: { sampleId }, orderBy: { outputId: "asc" } });
  const all = anchors.map(({ outputId }) => outputId);
  expect(await scored()).toEqual(all);

  // The ends of both stretches. As one stops counting the one before starts again, so the total stays the same.
  for (const place of [0, 99, 100, 101]) {
    await db().assignment.updateMany({ where: { userId, counted: false }, data: { counted: true } });
    await db().assignment.update({ where: { id: anchors[place].id }, data: { counted: false } });
    expect(await scored()).toEqual(all.toSpliced(place, 1));
  }
  runtime().kept.clear();
  await db().assignment.updateMany({ where: { userId, counted: false }, data: { counted: true } });
  expect(await scored()).toEqual(all);
});
