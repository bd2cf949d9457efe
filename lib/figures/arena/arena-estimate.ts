import type { Words } from "../make-words";

type ArenaSize = Record<"games" | "calls" | "mostCalls" | "inputTokens" | "outputTokens", number> & {
  cost: number | null;
};

export function arenaEstimateSentence(
  { games, calls, mostCalls, inputTokens, outputTokens, cost }: ArenaSize,
  { say }: Words,
): string {
  if (mostCalls === 0) return say("arena.estimate.free", { games });
  return [
    say("arena.estimate.size", { games, calls, mostCalls, tokens: inputTokens + outputTokens }),
    cost === null ? say("experiments.estimate.noCost") : say("experiments.estimate.cost", { cost }),
  ].join(" ");
}
