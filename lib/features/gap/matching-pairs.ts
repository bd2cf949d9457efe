import type { Outcome } from "@/lib/domain/gap/two-by-two";
import type { Run } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import type * as jobs from "./gap.thread";
import { readPairs, releaseReader } from "./read-release";
import { readOutputs } from "./read-results";

export type PairFilter = { phenomenon?: string; cases?: "hard"; language?: string; outcome?: Outcome };

/** The positions of the pairs behind a figure, in order. They are found by the rules that counted them. */
export async function matchingPairs(run: Run, filter: PairFilter, passScore: number): Promise<number[]> {
  const read = releaseReader(run.releaseId);
  const pairs = await readPairs(read);
  const input = { pairs, run: await readOutputs(read, run), filter, passScore };
  return statisticsIn<typeof jobs>("gap")("matchingPositions", input);
}
