import { readCandidates } from "@/lib/formats/read-candidates";
import { bleu } from "@/lib/stats/bleu";
import { type BleuTokens, fittingTokens } from "@/lib/stats/bleu-tokens";
import { rougeL } from "@/lib/stats/rouge-l";
import { readWholeFile } from "./read-whole-file";

export type OverlapFlags = { json?: boolean; tokens?: BleuTokens };

/** Returns the exit code. */
export async function printOverlap(path: string, flags: OverlapFlags): Promise<0 | 2> {
  const file = await readWholeFile(path, readCandidates);
  if (!file) return 2;
  const { rows } = file;
  const tokens = flags.tokens ?? fittingTokens(rows.flatMap(({ references }) => references));
  const result = {
    bleu: bleu(rows, tokens),
    rougeL: rows.reduce((sum, row) => sum + rougeL(row), 0) / rows.length,
    n: rows.length,
    tokens,
  };
  console.log(
    flags.json
      ? JSON.stringify(result, null, 2)
      : `Replies: ${result.n}\nBLEU-4:  ${result.bleu.toFixed(2)} (${tokens} tokens)\nROUGE-L: ${result.rougeL.toFixed(4)}`,
  );
  return 0;
}
