import type { PairContent } from "@/lib/domain/pair";
import { type PackedSketches, packSketches, unpackSketches } from "@/lib/domain/splits/sketches";
import { type SplitPair, splitPairs } from "@/lib/domain/splits/split-pairs";
import { type Split, type Splitting, splitNamed } from "@/lib/domain/splits/splitting";

type Row = PairContent & {
  pairId: string;
  keys: SplitPair["keys"];
  given: string | null;
  earlier: Split | null;
};

/** The pairs are JSON, which passes between threads far more quickly than objects. */
export type Chunk = { pairs: string; sketches: PackedSketches };

export function sketch(json: string): Chunk {
  const rows: Row[] = JSON.parse(json);
  const pairs = rows.map(
    ({ pairId, keys, given, earlier }): SplitPair => ({ pairId, keys, given: splitNamed(given), earlier }),
  );
  return { pairs: JSON.stringify(pairs), sketches: packSketches(rows) };
}

type Job = { chunks: Chunk[]; splitting: Splitting };

export function split({ chunks, splitting }: Job): ReturnType<typeof splitPairs> {
  const pairs = chunks.flatMap((chunk): SplitPair[] => JSON.parse(chunk.pairs));
  const sketches = chunks.flatMap((chunk) => unpackSketches(chunk.sketches));
  return splitPairs(pairs, sketches, splitting);
}
