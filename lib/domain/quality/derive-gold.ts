import { shuffled } from "@/lib/stats/random";
import { contentOf, type PairContent } from "../pair";
import { resemblance } from "./near-duplicate";

export type GoldKind = "validate" | "verify";

/** `flaw` says what was done to a good pair. `sources` are the pairs whose text it shows. */
export type DerivedGold<Source> = {
  pair: PairContent;
  flaw: "otherHalf" | "otherReply" | null;
  sources: Source[];
};

/** One that tests something else in other words, so that its half cannot happen to suit. */
function stranger<Source extends PairContent>(pair: Source, pool: Source[]): Source | undefined {
  return pool.find(
    (other) =>
      other.language === pair.language &&
      !other.phenomenon.some((name) => pair.phenomenon.includes(name)) &&
      resemblance(pair, other) < 0.1,
  );
}

/**
 * Makes gold of whole pairs that are known to be good. Every other one is spoilt with a part of an
 * unrelated pair. Its key is left right, so that only someone who reads on can find the flaw.
 */
export function deriveGold<Source extends PairContent>(
  good: Source[],
  kind: GoldKind,
  count: number,
  random: () => number,
): DerivedGold<Source>[] {
  const pool = shuffled(good, random);
  return pool.slice(0, count).map((source, index) => {
    const pair = contentOf(source);
    // From the far end, so that while the pool lasts no text is shown twice.
    const other = index % 2 === 1 && stranger(source, pool.slice(0, pool.length - (index - 1) / 2).reverse());
    if (!other) return { pair, flaw: null, sources: [source] };
    const flaw = kind === "validate" && index % 4 === 1 ? "otherHalf" : "otherReply";
    const task = (flaw === "otherHalf" ? other : source).prompt_for_generation;
    return {
      pair: { ...pair, prompt_for_generation: task, reference: other.reference },
      flaw,
      sources: [source, other],
    };
  });
}

const instructions: Record<string, (option: string) => string> = {
  en: (option) => `This question only checks that you are reading. Choose “${option}”.`,
  zh: (option) => `本题只用于确认你在认真阅读。请选择“${option}”。`,
};

/** The pair with a question that names the option to choose. Null in a language that has no such sentence here. */
export function attentionCheck(source: PairContent, random: () => number): PairContent | null {
  const instruction = instructions[source.language.split("-")[0] ?? ""];
  const others = [...source.options.keys()].filter((index) => index !== source.answer);
  const [answer] = shuffled(others, random);
  if (!instruction || answer === undefined) return null;
  return {
    ...contentOf(source),
    answer,
    prompt_for_understanding: instruction(source.options[answer] ?? ""),
  };
}
