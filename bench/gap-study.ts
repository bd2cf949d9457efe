// Simulated studies in which the truth is known, as the pairs that the product's own functions take.
import type { PairResult, Reply } from "@/lib/domain/gap/pair-result";
import { normalQuantile } from "@/lib/stats/distributions";
import { seededRandom, shuffled } from "@/lib/stats/random";

export type World = {
  /** The share of questions that the system knows. It guesses the rest. */
  knows: number;
  /** The share of its replies that people would pass. */
  saysWell: number;
  /** The correlation between a pair's two halves. At 1, it says well exactly what it knows. */
  link: number;
  /** What the judge adds to a score, and the standard deviation of its error. */
  lean: number;
  noise: number;
  /** Replies a pair. They share most of their quality. */
  samples: number;
  options: number;
};

export const criterion = "fit";
export const passScore = 4;

const random = seededRandom("gap");
const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const toScore = (quality: number): number => Math.max(1, Math.min(5, Math.round(quality)));

/** Every reply comes with people's score. `withAnchors` hides all but a sample. */
export function drawPairs(world: World, count: number, phenomenon = "irony"): PairResult[] {
  const { link, lean, noise, samples, options } = world;
  const [toKnow, toPass] = [normalQuantile(1 - world.knows), normalQuantile(1 - world.saysWell)];
  return Array.from({ length: count }, (_, position): PairResult => {
    const [ease, ofPair] = [normal(), normal()];
    const replies = Array.from({ length: samples }, (): Reply => {
      const own = Math.sqrt(0.7) * ofPair + Math.sqrt(0.3) * normal();
      const quality = passScore - 0.5 + 1.2 * (link * ease + Math.sqrt(1 - link ** 2) * own - toPass);
      const anchor = { inclusionProbability: 1, scores: [toScore(quality)] };
      return { status: "complete", scores: [toScore(quality + lean + noise * normal())], anchor };
    });
    const anyOption = (): number => Math.floor(random() * options);
    const answer = {
      status: "complete",
      rotation: anyOption(),
      choice: ease > toKnow ? 0 : anyOption(),
    } as const;
    return {
      position,
      phenomenon: [phenomenon],
      language: "en",
      options,
      key: 0,
      criteria: [criterion],
      answers: [answer],
      replies,
    };
  });
}

/** Keeps people's scores for a simple random sample of the replies. */
export function withAnchors(pairs: PairResult[], size: number): PairResult[] {
  const all = pairs.flatMap(({ replies }) => replies);
  const drawn = new Set(shuffled(all, random).slice(0, size));
  const inclusionProbability = size / all.length;
  return pairs.map((pair) => ({
    ...pair,
    replies: pair.replies.map((reply) => ({
      ...reply,
      anchor: reply.anchor && drawn.has(reply) ? { ...reply.anchor, inclusionProbability } : undefined,
    })),
  }));
}
