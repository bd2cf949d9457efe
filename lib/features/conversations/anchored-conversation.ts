import type { Transcript } from "@/lib/domain/conversation";
import { withholdNames } from "@/lib/domain/withhold-names";
import type { Db } from "@/lib/server/runtime";
import type { RunCriterion } from "../runs/run-criteria";
import { criteriaOfRun } from "./criteria-of-run";
import { transcriptOf, withTurns } from "./transcript";

type Anchored = {
  scored: { conversationId: string };
  criteria: RunCriterion[];
  overlap: number;
  shown: () => Promise<{ conversation: Transcript }>;
};

/** A conversation as a linguist's task. The user may repeat the target's name, so both sides' lines are covered. */
export async function anchoredConversation(tx: Db, id: string): Promise<Anchored> {
  const { sample, conversation } = await tx.conversationAnchor.findUniqueOrThrow({
    where: { id },
    include: { sample: true, conversation: { include: { ...withTurns, run: true } } },
  });
  async function shown(): Promise<{ conversation: Transcript }> {
    const inSample = { some: { id: { in: sample.runIds } } };
    const endpoints = await tx.endpoint.findMany({
      where: { OR: [{ conversed: inSample }, { playedUser: inSample }] },
    });
    const names = endpoints.flatMap(({ name, model, family }) => [name, model, family]);
    const { lines, ...scenario } = transcriptOf(conversation);
    const situation = Object.values(scenario).join("\n");
    const covered = lines.map(({ speaker, text }) => ({
      speaker,
      text: withholdNames(text, names, situation),
    }));
    return { conversation: { ...scenario, lines: covered } };
  }
  const criteria = await criteriaOfRun(tx, conversation.run);
  return { scored: { conversationId: conversation.id }, criteria, overlap: sample.overlap, shown };
}
