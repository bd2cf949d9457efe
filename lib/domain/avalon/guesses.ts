import { playerWords, roleWords, seatIn } from "./role-words";
import { type AvalonRole, avalonRoles, type Side, sideOf, sides } from "./rules";

export type Guess = { seat: number; side: Side; role: AvalonRole | null };

const names = [...avalonRoles, ...sides];

/** Null where it names both sides, denies one, or names none. */
function guessIn(text: string): Omit<Guess, "seat"> | null {
  if (/\b(?:not?|never|unlikely|doubt\w*|un(?:clear|sure|known))\b|n['’]t\b|不|没/i.test(text)) return null;
  // A Servant is "of Arthur" and a Minion "of Mordred", who is then no guess.
  const plain = text.replace(/of mordred|莫德雷德的/gi, "");
  const named = names.filter((name) =>
    new RegExp(`(?<![a-z])(?:${roleWords[name]})(?![a-z])`, "i").test(plain),
  );
  const [side, ...otherSides] = new Set(
    named.map((name) => (name === "good" || name === "evil" ? name : sideOf(name))),
  );
  const [role = null, ...otherRoles] = avalonRoles.filter((name) => named.includes(name));
  return side && otherSides.length === 0 ? { side, role: otherRoles.length === 0 ? role : null } : null;
}

/** Reads lines such as "Player 3: evil, since…", by their first clause. The last line on a player stands. */
export function readGuesses(thought: string, players: number): Guess[] {
  const line = new RegExp(
    String.raw`^[\s*#-]*(?:\d+[.)] )?\**${playerWords}\**\s*(?:[:：–-]|is\b|是)([^\n.,;(。，；（]*)`,
    "gim",
  );
  const guesses = new Map<number, Guess>();
  for (const match of thought.matchAll(line)) {
    const [seat, guess] = [seatIn(match), guessIn(match[3] ?? "")];
    if (guess && seat >= 0 && seat < players) guesses.set(seat, { seat, ...guess });
  }
  return [...guesses.values()];
}
