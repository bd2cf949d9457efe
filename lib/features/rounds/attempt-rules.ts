import { type Entry, type Outcome, withoutStyle } from "@/lib/domain/round";
import type { Attempt, ModelVerdict } from "@/lib/server/generated/client";
import { sha256 } from "@/lib/server/sha256";

/** Neither the options' order nor the key makes a new question, or moving the key would fool any model. */
export function entryHash({ text, options }: Entry): string {
  return sha256([withoutStyle(text), ...options.map(withoutStyle).sort()].join("\n"));
}

/** A live call is given up before this, so an attempt that waits longer died with its process. */
export const abandonedAfterMs = 120_000;

export const abandonedBefore = (): Date => new Date(Date.now() - abandonedAfterMs);

type Standing = Pick<Attempt, "modelVerdict" | "askedAt">;

export function verdictOf({ modelVerdict, askedAt }: Standing): ModelVerdict {
  return modelVerdict === "waiting" && askedAt < abandonedBefore() ? "failed" : modelVerdict;
}

export function outcomeOf(attempt: Standing & Pick<Attempt, "confirmed">): Outcome | "waiting" {
  const verdict = verdictOf(attempt);
  if (verdict !== "fooled") return verdict;
  if (attempt.confirmed === null) return "unverified";
  return attempt.confirmed ? "confirmed" : "overturned";
}

export type AttemptView = Entry &
  Pick<Attempt, "id" | "explanation" | "modelChoice" | "confidence"> & { verdict: ModelVerdict };

/** Field by field, since its writer must learn nothing of the endpoint. */
export function attemptView(attempt: Attempt): AttemptView {
  const { id, text, options, answer, explanation, modelChoice, confidence } = attempt;
  return { id, text, options, answer, explanation, modelChoice, confidence, verdict: verdictOf(attempt) };
}
