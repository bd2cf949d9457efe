import { type Message, message } from "@/lib/messages/message";
import type { Gold } from "@/lib/server/generated/client";

const derivations = ["unspoilt", "otherHalf", "otherReply", "attention"] as const;

/** Derived gold stores only the name of what was done to it, so that it is explained in the reader's language. */
export function explanationOf({ derived, explanation }: Pick<Gold, "derived" | "explanation">): Message {
  const derivation = derived && derivations.find((name) => name === explanation);
  return derivation ? message(`gold.derived.${derivation}`) : message("gold.written", { text: explanation });
}
