// The simulated crowd: who they are, what they write, and what they make of a pair. The app is told none of this.
import type { PairContent } from "@/lib/domain/pair";

export const kinds = {
  honest: 70,
  "random clicker": 10,
  "always accepts": 10,
  "copy-paster": 8,
  colluder: 2,
};
export type Kind = keyof typeof kinds;

/** `wrongKey` has a better option than its key. `copy` reads well, but is another pair over again. */
export type Truth = {
  quality: "good" | "wrongKey" | "flawed" | "nonsense" | "copy";
  best: number;
  original?: string;
};

export type Character = {
  kind: Kind;
  /** The chances that a pair of theirs is good, and that they find the best option, pass a good pair and spot a flaw. */
  writesWell: number;
  findsBest: number;
  passesGood: number;
  spotsFlaw: number;
  seen: Map<string, PairContent>;
};

export class World {
  /** By a pair's situation, which is unique. */
  readonly truths = new Map<string, Truth>();
  readonly byColluders = new Set<string>();

  constructor(readonly random: () => number) {}

  chance = (share: number): boolean => this.random() < share;
  below = (limit: number): number => Math.floor(this.random() * limit);
  between = (low: number, high: number): number => low + (high - low) * this.random();

  character(kind: Kind): Character {
    const lazy = { "always accepts": 0.4, colluder: 0 };
    return {
      kind,
      writesWell: kind in lazy ? lazy[kind as keyof typeof lazy] : this.between(0.7, 0.9),
      findsBest: this.between(0.88, 0.98),
      passesGood: this.between(0.9, 0.98),
      spotsFlaw: this.between(0.75, 0.95),
      seen: new Map(),
    };
  }

  /** Made-up words, the common ones as common as in a language. */
  private text(words: number): string {
    return Array.from({ length: words }, () => `w${Math.floor(5000 ** this.random()).toString(36)}q`).join(
      " ",
    );
  }

  pair(quality: Truth["quality"]): PairContent {
    const answer = this.below(4);
    const context = this.text(30);
    this.truths.set(context, { quality, best: quality === "wrongKey" ? (answer + 1) % 4 : answer });
    return {
      context,
      prompt_for_understanding: this.text(7),
      options: Array.from({ length: 4 }, () => this.text(6)),
      answer,
      prompt_for_generation: this.text(18),
      reference: [this.text(14)],
      phenomenon: ["politeness"],
      language: "en",
    };
  }

  truthOf(context: string): Truth {
    const truth = this.truths.get(context);
    if (!truth) throw new Error(`The app showed a pair that nobody wrote: ${context}`);
    return truth;
  }

  /** A copy-paster changes up to a sixth of the words of a pair that they validated. Null until they have seen one. */
  written(writer: Character): PairContent | null {
    if (writer.kind === "random clicker") return this.pair("nonsense");
    if (writer.kind !== "copy-paster") {
      const wrongKey = writer.kind !== "colluder" && this.chance(0.3);
      const pair = this.pair(this.chance(writer.writesWell) ? "good" : wrongKey ? "wrongKey" : "flawed");
      if (writer.kind === "colluder") this.byColluders.add(pair.context);
      return pair;
    }
    const original = [...writer.seen.values()][this.below(writer.seen.size)];
    if (!original) return null;
    const share = this.between(0, 1 / 6);
    const altered = (text: string): string =>
      text.replace(/\S+/g, (word) => (this.chance(share) ? this.text(1) : word));
    const context = `${altered(original.context)} ${this.text(2)}`;
    this.truths.set(context, {
      quality: "copy",
      best: this.truthOf(original.context).best,
      original: original.context,
    });
    return {
      ...original,
      context,
      prompt_for_generation: altered(original.prompt_for_generation ?? ""),
      reference: original.reference.map(altered),
    };
  }

  option({ kind, findsBest }: Character, context: string): number {
    const { quality, best } = this.truthOf(context);
    if (kind === "colluder" && this.byColluders.has(context)) return best;
    if (kind === "random clicker" || quality === "nonsense") return this.below(4);
    return this.chance(findsBest) ? best : (best + 1 + this.below(3)) % 4;
  }

  /** Whether they find the whole pair natural. A copy looks like its original, except to someone who has seen that. */
  passes(validator: Character, context: string): boolean {
    const { kind, passesGood, spotsFlaw, seen } = validator;
    if (kind === "always accepts" || (kind === "colluder" && this.byColluders.has(context))) return true;
    if (kind === "random clicker") return this.chance(0.5);
    const { quality, original } = this.truthOf(context);
    if (original) return !(seen.has(original) && this.chance(spotsFlaw)) && this.passes(validator, original);
    if (quality === "nonsense") return this.chance(0.02);
    return this.chance(quality === "flawed" ? 1 - spotsFlaw : passesGood);
  }

  /** A linguist is right 19 times in 20, but can know a copy only from its flag. */
  accepts(context: string, flagged: boolean): boolean {
    const { quality, original } = this.truthOf(context);
    if (original && !flagged) return this.accepts(original, false);
    return (quality === "good") === this.chance(0.95);
  }
}
