import { contentOf, hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { problemsShown } from "@/lib/domain/upload";
import { type ReadPairsOptions, readPairs } from "@/lib/formats/read-pairs";
import { batches } from "@/lib/server/batches";
import type { PairImport } from "./import-pairs";
import type { NewPair } from "./insert-pairs";

export type PairFile = {
  summary: Omit<PairImport, "newPhenomena" | "added">;
  phenomena: string[];
  simulated: boolean;
  /** Each is the JSON text of a `NewPair[]`. Handing over the objects would stall the receiving thread. */
  jsonBatches: string[];
};

export default function readPairFile(
  input: { bytes: Uint8Array; fileName: string } & ReadPairsOptions,
): PairFile {
  const { items, problems, warnings } = readPairs(input.bytes, input.fileName, input);
  const pairs = items.map(
    (item): NewPair => ({ ...contentOf(item), externalId: item.id, modelWritten: item.model_written }),
  );
  return {
    summary: {
      read: items.length,
      understandingOnly: items.filter((item) => !hasGeneration(item)).length,
      generationOnly: items.filter((item) => !hasUnderstanding(item)).length,
      firstPair: items[0] ? contentOf(items[0]) : null,
      problems: problems.slice(0, problemsShown),
      problemCount: problems.length,
      warnings: warnings.slice(0, problemsShown),
    },
    phenomena: [...new Set(items.flatMap((item) => item.phenomenon))],
    simulated: items.some((item) => item.simulated),
    jsonBatches: Array.from(batches(pairs), (batch) => JSON.stringify(batch)),
  };
}
