import { z } from "zod";
import type { ConversationSummary, Standing, Transcript } from "@/lib/domain/conversation";
import { type Page, type Paging, pagedByPlace, pageOfPlaces, placeWindow } from "@/lib/domain/paging";
import { found } from "@/lib/server/errors";
import type { CallStatus, ConversationRun } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type JobProgress, jobProgress } from "../jobs/job-progress";
import { summariseConversations } from "./summarise-conversations";
import { transcriptOf, withTurns } from "./transcript";

export type ConversationRow = {
  id: string;
  number: number;
  scenario: string;
  scenarioVersion: number;
  standing: Standing;
  transcript: Transcript;
  /** `people` holds the linguists' scores that count. */
  verdicts: {
    criterion: string;
    status: CallStatus;
    score: number | null;
    reasoning: string | null;
    people: number[];
  }[];
};

export type ConversationRunView = {
  id: string;
  summary: ConversationSummary;
  progress: JobProgress;
  conversations: Page<ConversationRow>;
};

/** The turns and verdicts that would follow if every conversation under way ran to its limit. */
async function callsAhead({ id, rubricIds }: ConversationRun): Promise<number> {
  const [row] = await db().$queryRaw<{ calls: number }[]>`
    SELECT coalesce(sum(2 * (c."content" ->> 'turns')::int - t."number" + ${rubricIds.length}::int), 0)::int AS "calls"
    FROM "ConversationTurn" t JOIN "Conversation" c ON c."id" = t."conversationId"
    WHERE t."runId" = ${id}::uuid AND t."status" = 'pending'`;
  return found(row).calls;
}

async function conversationsOf(runId: string, paging: Paging): Promise<ConversationRow[]> {
  const conversations = await db().conversation.findMany({
    where: { runId },
    include: {
      ...withTurns,
      scenario: { select: { name: true } },
      ratings: {
        where: { assignment: { counted: true } },
        select: { rubricId: true, score: true },
        orderBy: { id: "asc" },
      },
      verdicts: {
        omit: { sent: true, received: true, thinking: true },
        include: {
          rating: { select: { score: true } },
          rubric: { select: { criterion: { select: { name: true } } } },
        },
        orderBy: { rubric: { criterion: { position: "asc" } } },
      },
    },
    orderBy: { number: "asc" },
    ...placeWindow(paging),
  });
  return conversations.map((conversation) => {
    const { id, number, scenario, scenarioVersion, ending, turns, ratings, verdicts } = conversation;
    return {
      ...{ id, number, scenarioVersion },
      scenario: scenario.name,
      standing: ending ?? (turns.at(-1)?.status === "failed" ? "failed" : "underWay"),
      transcript: transcriptOf(conversation),
      verdicts: verdicts.map(({ rubric, rubricId, status, rating, text }) => ({
        criterion: rubric.criterion.name,
        status,
        score: rating?.score ?? null,
        reasoning: text,
        people: ratings.flatMap((given) => (given.rubricId === rubricId ? (given.score ?? []) : [])),
      })),
    };
  });
}

export const getConversationRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ conversationRunId: z.uuid(), ...pagedByPlace }),
  async run(_, { projectId, conversationRunId: id, page, cursor }): Promise<ConversationRunView> {
    const run = found(await db().conversationRun.findUnique({ where: { id, projectId } }));
    const summary = await summariseConversations(id);
    return {
      id,
      summary,
      progress: await jobProgress("conversationRun", run, await callsAhead(run)),
      conversations: pageOfPlaces(await conversationsOf(id, { page, cursor }), summary.conversations, {
        page,
        cursor,
      }),
    };
  },
});
