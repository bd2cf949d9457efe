import type { ScenarioContent, Spoken, Transcript } from "@/lib/domain/conversation";
import type { Conversation } from "@/lib/server/generated/client";

/** What was said aloud. No thinking is selected, so none can reach another model or a linguist. */
export const withTurns = {
  turns: { select: { speaker: true, text: true, status: true }, orderBy: { number: "asc" } },
} as const;

export type WithTurns = Conversation & { turns: { speaker: Spoken["speaker"]; text: string | null }[] };

export const scenarioOf = ({ content }: Pick<Conversation, "content">): ScenarioContent =>
  content as ScenarioContent;

/** Built field by field, so that a new column cannot break a blind. */
export function transcriptOf(conversation: WithTurns): Transcript {
  const { brief, persona, goal, style, language } = scenarioOf(conversation);
  const lines = conversation.turns.flatMap(({ speaker, text }) => (text ? { speaker, text } : []));
  return { brief, persona, goal, style, language, lines };
}
