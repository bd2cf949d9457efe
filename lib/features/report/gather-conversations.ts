import type { ConversationSummary } from "@/lib/domain/conversation";
import type { Project } from "@/lib/server/generated/client";
import { summariseConversationSamples } from "../conversations/summarise-conversation-samples";
import { summariseConversations } from "../conversations/summarise-conversations";
import { commonFacts, judgesOf, type ReportData } from "./gather-report";

/** A sample of conversations, with the runs that it was drawn from. Null where the id names no such sample. */
export async function gatherConversations(project: Project, sampleId: string): Promise<ReportData | null> {
  const [sample] = await summariseConversationSamples(project.id, sampleId);
  if (!sample) return null;
  const judges = await judgesOf(project, sampleId);
  const conversationRuns: ConversationSummary[] = [];
  for (const runId of sample.runIds) conversationRuns.push(await summariseConversations(runId));
  conversationRuns.sort((a, b) => a.number - b.number);
  const facts = { ...(await commonFacts(project, judges)), sample, conversationRuns };
  return { project: project.name, facts, judges, runs: [], comparison: null };
}
