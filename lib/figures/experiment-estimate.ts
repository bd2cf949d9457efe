import type { Words } from "./words";

type Estimate = {
  pairs: number;
  arms: unknown[];
  total: { calls: number; inputTokens: number; outputTokens: number; cost: number | null };
};

export function estimateSentence(
  { pairs, arms, total }: Estimate,
  { say }: Words,
  of: "arms" | "runs" = "arms",
): string {
  const { calls, inputTokens, outputTokens, cost } = total;
  return [
    say("experiments.estimate.size", {
      of,
      arms: arms.length,
      pairs,
      calls,
      tokens: inputTokens + outputTokens,
    }),
    cost === null ? say("experiments.estimate.noCost") : say("experiments.estimate.cost", { cost }),
  ].join(" ");
}
