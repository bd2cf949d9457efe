import type { ChatRequest } from "@/lib/models/chat-model";
import { readScore } from "@/lib/models/prompts/judge";
import { preferenceRequest, readPreference } from "@/lib/models/prompts/preference";
import type { PairRevision, Trial } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { CallResult } from "../runs/cached-call";
import { type CallColumns, callColumns, verdictRequest } from "../runs/call-plans";
import { findDrafts } from "./drafts";
import type { Subject } from "./subject";

type Reply = { text: string | null };

/** What a trial asks about a reply, or about two, and which columns the answer becomes. */
export type TrialPlan = {
  request: (output: Reply & { revision: PairRevision }, second: Reply | null | undefined) => ChatRequest;
  columns: (result: CallResult) => CallColumns & { verdict: number | null };
};

export async function planTrial(tx: Db, { criterion }: Subject, trial: Trial): Promise<TrialPlan> {
  const [draft] = trial.draftId ? await findDrafts(tx, { id: trial.draftId }) : [];
  const { name } = criterion;
  const { rubric, guidance } = draft ? { rubric: draft.rubric, guidance: draft } : criterion;
  const read = trial.kind === "bothOrders" ? readPreference : readScore;
  return {
    request: ({ text, revision: pair }, second) =>
      second
        ? preferenceRequest({ pair, criterion: name, rubric, replies: [text ?? "", second.text ?? ""] })
        : verdictRequest({ name, rubric, guidance }, pair, text ?? ""),
    columns: (result) => ({ ...callColumns(result), verdict: result.ok ? read(result.reply) : null }),
  };
}
