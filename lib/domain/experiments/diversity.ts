import { type Estimate, undefinedBecause, withoutInterval } from "@/lib/stats/estimate";
import { rougeL } from "@/lib/stats/rouge-l";
import { share } from "../gap/halves";
import { wordsOf } from "../quality/words";

export type Diversity = {
  /** 1 less the mean ROUGE-L between two samples of one pair: 0 where they are all the same. */
  betweenSamples: Estimate;
  /** The share of word pairs that are distinct, over each pair's first reply. It falls as the text grows. */
  distinct2: Estimate;
};

function distance(replies: string[]): number[] {
  const distances = replies.flatMap((candidate, index) =>
    replies
      .slice(0, index)
      .map((other) => (other === candidate ? 0 : 1 - rougeL({ candidate, references: [other] }))),
  );
  return distances.length === 0 ? [] : [distances.reduce((sum, each) => sum + each) / distances.length];
}

/** From the whole replies of each pair. */
export function diversityOf(pairs: string[][]): Diversity {
  const distances = pairs.flatMap(distance);
  const bigrams = pairs.flatMap(([first = ""]) => {
    const words = wordsOf(first);
    return words.slice(1).map((word, index) => `${words[index]} ${word}`);
  });
  return {
    betweenSamples: distances.length > 0 ? share(distances) : undefinedBecause("oneSample"),
    distinct2:
      bigrams.length > 0
        ? withoutInterval(new Set(bigrams).size / bigrams.length, "ofAllText")
        : undefinedBecause("noData"),
  };
}
