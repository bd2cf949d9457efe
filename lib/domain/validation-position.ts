import type { VoteView } from "./task";

export type ValidationPosition = "sound" | "flawed" | `answer ${number}`;

/**
 * What a vote says about a pair. It is sound only if the validator found the key unaided and saw
 * nothing wrong. Two validators who miss the key agree only if they chose the same option.
 */
export function validationPosition(
  vote: Pick<VoteView, "answer" | "natural" | "halvesMatch">,
  key: number | null,
): ValidationPosition {
  if (!vote.natural || vote.halvesMatch === false) return "flawed";
  return vote.answer === null || vote.answer === key ? "sound" : `answer ${vote.answer}`;
}
