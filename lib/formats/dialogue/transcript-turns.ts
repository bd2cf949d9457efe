import type { Spoken } from "@/lib/domain/mining/turn";
import { joinLines, labelled, tidy } from "./plain-text";

/**
 * Lines of "Name: speech". A line that names nobody goes on from the one before. Null unless most
 * lines name someone, and their speech is not quoted as a novel's is.
 */
export function transcriptTurns(text: string): Spoken[] | null {
  const lines = text.split("\n").map(tidy).filter(Boolean);
  const turns: Spoken[] = [];
  for (const line of lines) {
    const spoken = labelled(line);
    const last = turns.at(-1);
    if (spoken) turns.push(spoken);
    else if (last) last.text = joinLines([last.text, line]);
  }
  const unquoted = turns.filter(({ text: said }) => !/^["“‘'「『]/.test(said));
  return unquoted.length >= 2 && unquoted.length * 2 > lines.length
    ? turns.filter(({ text: said }) => said !== "")
    : null;
}
