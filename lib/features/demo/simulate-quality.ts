import { defaultRules } from "@/lib/domain/quality/rules";
import { lengthInWords, textOf } from "@/lib/domain/quality/words";
import { message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { insertDerivedGold } from "../gold/make-gold";
import { insertRows } from "./insert-rows";
import { type Cast, insertPeople } from "./simulated-cast";

/** Gold, which the validators mostly get right, and one more annotator who accepts it all and is paused. */
export async function simulateQuality(
  tx: Db,
  projectId: string,
  { annotators, linguists }: Cast,
): Promise<void> {
  const order = { from: "starter", language: "en", kind: "validate" } as const;
  await insertDerivedGold(tx, projectId, found(linguists[0]), { ...order, use: "hidden", count: 10 });
  await insertDerivedGold(tx, projectId, found(linguists[0]), { ...order, use: "attention", count: 2 });
  // The demo's pairs are the starter pairs too, so its visitor is given none of this gold.
  await tx.qualityRules.create({ data: { ...defaultRules, projectId, enforced: true, goldPercent: 0 } });
  const [careless = ""] = await insertPeople(tx, projectId, "annotator", 1, annotators.length);
  const people = [...annotators.slice(1), careless];

  const tasks = await tx.task.findMany({
    where: { projectId, goldId: { not: null } },
    include: { gold: true, revision: true },
    orderBy: { position: "asc" },
  });
  const random = seededRandom("gold");
  const now = new Date();
  const answers = tasks.flatMap(({ id: taskId, gold, revision }) =>
    people.map((userId) => {
      const { good, use } = found(gold);
      const correct = userId === careless ? good : use === "attention" || random() < 0.92;
      const milliseconds = Math.round((userId === careless ? 4000 : 25_000) * (1 + random()));
      const assignment = {
        id: crypto.randomUUID(),
        taskId,
        userId,
        correct,
        milliseconds,
        blindAnswer: found(revision).answer,
      };
      return {
        assignment,
        sound: good === correct,
        words: Math.round(lengthInWords(textOf(found(revision)))),
      };
    }),
  );
  const stored = { state: "submitted", counted: true, expiresAt: now, submittedAt: now } as const;
  await insertRows(
    tx,
    "Assignment",
    answers.map(({ assignment }) => ({ ...assignment, ...stored })),
  );
  await tx.vote.createMany({
    data: answers.map(({ assignment, sound }) => ({
      assignmentId: assignment.id,
      natural: true,
      halvesMatch: sound,
      comment: "",
    })),
  });
  const filled = { taken: people.length, answered: people.length };
  await tx.task.updateMany({ where: { id: { in: tasks.map(({ id }) => id) } }, data: filled });

  const person = { projectId, userId: careless };
  await tx.flag.createMany({
    data: answers
      .filter(
        ({ assignment, words }) => assignment.milliseconds < (60_000 * words) / defaultRules.wordsPerMinute,
      )
      .map(({ assignment: { id, milliseconds }, words }) => ({
        ...person,
        kind: "tooFast",
        assignmentId: id,
        evidence: message("quality.evidence.readFast", { words, seconds: milliseconds / 1000 }),
      })),
  });
  await tx.standing.create({ data: { ...person, state: "paused", rule: "acceptsAll" } });
}
