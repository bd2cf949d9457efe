import { starterScenarios } from "@/lib/domain/starter/scenarios";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { criteriaOfRun } from "../conversations/criteria-of-run";
import { insertConversationRun } from "../conversations/insert-conversation-run";
import { insertConversationSample } from "../conversations/insert-conversation-sample";
import { insertScenarios } from "../conversations/insert-scenarios";
import { pendingWork } from "../conversations/pending-work";
import { transcriptOf, withTurns } from "../conversations/transcript";
import { insertRows } from "./insert-rows";
import { simulateAnswers } from "./simulate-answers";
import type { Cast } from "./simulated-cast";
import { simulatedConversationScore, simulatedPart } from "./simulated-parts";

/** One short conversation for each starter scenario, judged, and scored by every simulated linguist. */
export async function simulateConversations(
  tx: Db,
  project: Project,
  { systems, judge, linguists }: Cast,
): Promise<void> {
  const { id: projectId, createdAt } = project;
  const scenarioIds = await insertScenarios(tx, projectId, starterScenarios);
  const size = scenarioIds.length;
  const run = await insertConversationRun(tx, {
    ...{ projectId, scenarioIds, samples: 1, maxTokens: 500, temperature: 0.7, topP: 0.9, seed: 1 },
    targetId: found(systems[1]).id,
    userModelId: found(systems.at(-1)).id,
    judgeId: judge.id,
  });
  for (const part of ["user", "target", "user", "judge"] as const) {
    for (const { request, store } of await pendingWork(tx, run, part, size * run.rubricIds.length))
      await store(tx, simulatedPart(part, request));
  }
  await tx.conversationRun.update({
    where: { id: run.id },
    data: { status: "finished", finishedAt: new Date() },
  });

  // Calibration opens on the newest sample, which should be the large one of replies.
  const sample = { projectId, runIds: [run.id], size, seed: 1, overlap: linguists.length, createdAt };
  const sampleId = await insertConversationSample(tx, sample);
  const tasks = await tx.task.findMany({
    where: { conversationAnchor: { sampleId } },
    include: { conversationAnchor: { include: { conversation: { include: withTurns } } } },
  });
  const criteria = await criteriaOfRun(tx, run);
  const ratings = (await simulateAnswers(tx, tasks, () => linguists)).flatMap(
    ({ assignmentId, userId, task }) => {
      const { conversation } = found(task.conversationAnchor);
      const text = JSON.stringify(transcriptOf(conversation));
      return criteria.map(({ name, rubricId, version }) => ({
        ...{ rubricId, assignmentId, conversationId: conversation.id, blind: true },
        criterion: name,
        rubricVersion: String(version),
        rater: userId,
        raterKind: "human" as const,
        score: simulatedConversationScore(text, `${linguists.indexOf(userId)}:${name}`),
      }));
    },
  );
  await insertRows(tx, "Rating", ratings);
}
