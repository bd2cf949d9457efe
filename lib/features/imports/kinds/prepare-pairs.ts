import { randomUUID } from "node:crypto";
import { contentOf, hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { fingerprintOf } from "@/lib/domain/quality/near-duplicate";
import { type FileSource, Unreadable } from "@/lib/formats/file-source";
import { type ReadPair, readPairs } from "@/lib/formats/read-pairs";
import type { ReadOptions } from "@/lib/formats/record-file";
import { message } from "@/lib/messages/message";
import { sha256 } from "@/lib/server/sha256";
import type { PairsFound } from "../import-report";
import type { Preparer } from "./preparer";

const mostPhenomena = 1000;

/** Making and indexing a fingerprint costs more than all the rest, so a larger file's pairs get theirs from a worker. */
const [fingerprintedBytes, fingerprintedPairs] = [1_000_000, 2000];

/** `newPhenomena` lists them all here, since only the main thread knows the project's. */
export function preparePairs(source: FileSource, options: ReadOptions): Preparer<ReadPair> {
  const phenomena = new Set<string>();
  const found: PairsFound = {
    kind: "pairs",
    understandingOnly: 0,
    generationOnly: 0,
    languages: {},
    newPhenomena: [],
    firstPair: null,
  };
  let [simulated, prepared] = [false, 0];
  return {
    reading: readPairs(source, options),
    count(pairs) {
      for (const pair of pairs) {
        found.firstPair ??= contentOf(pair);
        found.understandingOnly += Number(!hasGeneration(pair));
        found.generationOnly += Number(!hasUnderstanding(pair));
        found.languages[pair.language] = (found.languages[pair.language] ?? 0) + 1;
        for (const name of pair.phenomenon) phenomena.add(name);
        simulated ||= pair.simulated;
      }
      if (phenomena.size > mostPhenomena) {
        throw new Unreadable(message("files.tooManyPhenomena", { limit: mostPhenomena }), null, "phenomenon");
      }
    },
    rowsOf(pairs) {
      // Ids that start alike fall on a few pages of each index, where wholly random ones would touch them all.
      const start = randomUUID().slice(0, 8);
      const newId = (): string => start + randomUUID().slice(8);
      return pairs.map((pair) => {
        const content = contentOf(pair);
        const { id: externalId, model_written: modelWritten, credit, licence, extra } = pair;
        const hash = sha256(JSON.stringify(content));
        const fingerprint =
          source.size <= fingerprintedBytes && ++prepared <= fingerprintedPairs ? fingerprintOf(content) : [];
        const ids = { pairId: newId(), revisionId: newId(), taskId: newId(), externalId };
        return Object.assign(content, ids, { hash, fingerprint, modelWritten, credit, licence, extra });
      });
    },
    result: () => ({ found: { ...found, newPhenomena: [...phenomena].slice(0, mostPhenomena) }, simulated }),
  };
}
