import type { ScenarioContent } from "@/lib/domain/conversation";
import criteria from "@/lib/domain/starter/conversation-criteria.json";
import { type Db, takeTurn } from "@/lib/server/runtime";

export type NewScenario = { name: string; content: ScenarioContent; modelWritten?: boolean };

async function insertStarterCriteria(tx: Db, projectId: string): Promise<void> {
  const existing = await tx.criterion.findMany({ where: { projectId } });
  for (const { name: wanted, rubric } of criteria) {
    // The project may already score replies for naturalness, and the two must never be taken for one.
    const forReplies = existing.some(({ name, ofConversations }) => name === wanted && !ofConversations);
    const name = forReplies ? `${wanted} (conversation)` : wanted;
    if (existing.some((other) => other.name === name)) continue;
    await tx.criterion.create({
      data: { projectId, name, ofConversations: true, rubrics: { create: { ...rubric, version: 1 } } },
    });
  }
}

/** Returns the ids of those whose names were free. A project's first scenario brings the criteria for conversations. */
export async function insertScenarios(
  tx: Db,
  projectId: string,
  scenarios: NewScenario[],
): Promise<string[]> {
  await takeTurn(tx, `criteria:${projectId}`);
  if ((await tx.scenario.count({ where: { projectId } })) === 0) await insertStarterCriteria(tx, projectId);
  const added = await tx.scenario.createManyAndReturn({
    data: scenarios.map((scenario) => ({ ...scenario, projectId })),
    select: { id: true },
    skipDuplicates: true,
  });
  return added.map(({ id }) => id);
}
