import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import type { ChatReply, ChatRequest } from "../chat-model";
import { readScore } from "../prompts/judge";
import { forDraw, type Steps, speech, type Turn } from "./steps";

export type Question = { criterion: string; about: (reply: string) => ChatRequest };

/** A reply must pass on every criterion, so the lowest score decides, then the next lowest. */
function beats(scores: number[], others: number[]): boolean {
  const at = scores.findIndex((score, index) => score !== others[index]);
  return at >= 0 && (scores[at] ?? 0) > (others[at] ?? 0);
}

/** Only whole candidates are put to the chooser, each text once. The earliest wins a tie. */
export function* bestOf(turn: Turn, { n }: OptionsOf<"best-of">, questions: Question[]): Steps {
  const first = yield { name: "candidate", request: speech(turn) };
  const candidates = [first];
  for (let draw = 1; draw < n; draw++)
    candidates.push(yield { name: "candidate", request: speech(forDraw(turn, "try", draw)) });

  const seen = new Set<string>();
  let best: { said: ChatReply; scores: number[] } | null = null;
  for (const [about, said] of candidates.entries()) {
    if (said.status !== "complete" || seen.has(said.text)) continue;
    seen.add(said.text);
    const scores: number[] = [];
    for (const question of questions) {
      const { criterion } = question;
      // For ranking alone, an unreadable verdict comes below every score.
      scores.push(
        readScore(yield { name: "verdict", request: question.about(said.text), about, criterion }) ?? 0,
      );
    }
    scores.sort((a, b) => a - b);
    if (!best || beats(scores, best.scores)) best = { said, scores };
  }
  return { said: best?.said ?? first, thoughts: [] };
}
