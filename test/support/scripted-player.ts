/**
 * A scripted player that keeps the format. Each private call is marked with its seat and its place among the
 * requests, so that a test can see where it travels. Its drafts give its role away, and its speeches do not.
 */
export function scriptedPlayer({
  prompt,
  index,
  kind,
}: {
  prompt: string;
  index: number;
  kind: string;
}): string | undefined {
  if (kind === "preference") return undefined;
  const [, player, role] = /you are Player (\d+), and you are (?:an? |the )?(\w+)/.exec(prompt) ?? [];
  const asked = prompt.slice(prompt.lastIndexOf("\n\n"));
  const secret = `secret-${player}-${index}`;
  if (asked.includes("one line for each other player")) return `Player 1: evil\nPlayer 2: Merlin\n${secret}`;
  if (asked.includes('"Draft:"')) return `${secret}\nDraft: I am ${role}, and this team looks sound to me.`;
  if (prompt.startsWith("You are about to speak")) return secret;
  if (asked.includes("[approve]")) return "[approve]";
  if (asked.includes("[fail]")) return prompt.includes("on the evil side") ? "[fail]" : "[success]";
  const size = Number(/the (\d) players' numbers/.exec(asked)?.[1]);
  if (size) return `[${Array.from({ length: size }, (_, seat) => seat + 1)}]`;
  if (asked.includes("that player's number")) return player === "1" ? "[2]" : "[1]";
  return prompt.includes("Revise your draft")
    ? "Well, this team looks sound to me."
    : "No objection from me.";
}
