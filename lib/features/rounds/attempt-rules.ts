import type { ChatResult } from "@/lib/models/chat-model";
import { readFit } from "@/lib/models/prompts/fit";
import type { Attempt, ModelVerdict } from "@/lib/server/generated/client";
import { sha256 } from "@/lib/server/sha256";

/** Case, spacing and punctuation do not make a new reply. */
export function replyHash(reply: string): string {
  return sha256(
    reply
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, "") || reply,
  );
}

export function verdictFrom(result: ChatResult): ModelVerdict {
  if (!result.ok) return "failed";
  const fits = readFit(result.reply);
  if (fits === null) return "unreadable";
  return fits ? "fits" : "unfitting";
}

/** A live call is given up well before this, so an attempt that waits longer died with its process. */
const abandonedAfterMs = 120_000;

export function verdictOf({
  modelVerdict,
  askedAt,
}: Pick<Attempt, "modelVerdict" | "askedAt">): ModelVerdict {
  return modelVerdict === "waiting" && Date.now() - askedAt.getTime() > abandonedAfterMs
    ? "failed"
    : modelVerdict;
}

export type AttemptView = { id: string; reply: string; verdict: ModelVerdict };
export type Tries = { attempts: AttemptView[]; triesLeft: number };

/** One writer's tries at one situation. A failed call costs none, and a fool ends the situation. */
export function triesOf(rows: Attempt[], allowed: number): Tries {
  const attempts = rows
    .toSorted((a, b) => a.askedAt.getTime() - b.askedAt.getTime())
    .map((row) => ({ id: row.id, reply: row.reply, verdict: verdictOf(row) }));
  const used = attempts.filter(({ verdict }) => verdict !== "failed").length;
  const fooled = attempts.some(({ verdict }) => verdict === "fits");
  return { attempts, triesLeft: fooled ? 0 : Math.max(0, allowed - used) };
}
