import type { ChatRequest } from "@/lib/models/chat-model";
import { conversationVerdictRequest, targetRequest, userRequest } from "@/lib/models/prompts/conversation";
import { found } from "@/lib/server/errors";
import type { ConversationRun, Speaker } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { CallResult } from "../runs/cached-call";
import { criteriaOfRun } from "./criteria-of-run";
import { storeTurn } from "./store-turn";
import { storeVerdict } from "./store-verdict";
import { scenarioOf, transcriptOf, withTurns } from "./transcript";

export type Part = Speaker | "judge";

export type PendingWork = {
  id: string;
  request: ChatRequest;
  sample: number;
  failedBefore: boolean;
  store: (tx: Db, result: CallResult) => Promise<void>;
};

const next = {
  include: { conversation: { include: withTurns } },
  orderBy: { conversation: { number: "asc" } },
} as const;

async function pendingTurns(
  tx: Db,
  run: ConversationRun,
  speaker: Speaker,
  take: number,
): Promise<PendingWork[]> {
  const turns = await tx.conversationTurn.findMany({
    where: { runId: run.id, speaker, status: "pending" },
    ...next,
    take,
  });
  return turns.map(({ conversation, ...turn }) => {
    const { maxTokens, temperature, topP } = run;
    // Under one seed, the samples of a scenario would be one conversation over again.
    const decoding = { maxTokens, temperature, topP, seed: (run.seed + conversation.sample) % 2 ** 31 };
    const ask = speaker === "user" ? userRequest : targetRequest;
    return {
      id: turn.id,
      request: ask(scenarioOf(conversation), transcriptOf(conversation).lines, decoding),
      sample: conversation.sample,
      failedBefore: turn.problem !== null,
      store: (storing, result) => storeTurn(storing, run, conversation, turn, result),
    };
  });
}

async function pendingVerdicts(tx: Db, run: ConversationRun, take: number): Promise<PendingWork[]> {
  const verdicts = await tx.conversationVerdict.findMany({
    where: { runId: run.id, status: "pending" },
    ...next,
    take,
  });
  const criteria = verdicts.length > 0 ? await criteriaOfRun(tx, run) : [];
  return verdicts.map((verdict) => {
    const criterion = found(criteria.find(({ rubricId }) => rubricId === verdict.rubricId));
    return {
      id: verdict.id,
      request: conversationVerdictRequest(transcriptOf(verdict.conversation), criterion),
      sample: 0,
      failedBefore: verdict.problem !== null,
      store: (storing, result) => storeVerdict(storing, verdict, run.judgeId, criterion, result),
    };
  });
}

/** The calls that one of a run's three models has waiting. */
export function pendingWork(tx: Db, run: ConversationRun, part: Part, take: number): Promise<PendingWork[]> {
  return part === "judge" ? pendingVerdicts(tx, run, take) : pendingTurns(tx, run, part, take);
}
