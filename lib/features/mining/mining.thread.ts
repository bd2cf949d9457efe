import { type MiningRule, miningLimits } from "@/lib/domain/mining/rule";
import type { Turn } from "@/lib/domain/mining/turn";
import { problemsShown } from "@/lib/domain/upload";
import { readDialogue } from "@/lib/formats/dialogue/read-dialogue";
import { fileProblem } from "@/lib/formats/file-problem";
import { message } from "@/lib/messages/message";
import { sha256 } from "@/lib/server/sha256";
import type { SourceReport } from "./add-source";
import { type Scan, scan } from "./scan";

const turnsPreviewed = 12;

export async function readSource(input: {
  bytes: Uint8Array;
  fileName: string;
  rules: MiningRule[];
}): Promise<{ report: SourceReport; turns: string; hash: string; scan: Scan }> {
  const { format, turns, problems, warnings } = await readDialogue(input.bytes, input.fileName);
  const fits = turns.length <= miningLimits.turns;
  if (!fits)
    problems.unshift(fileProblem(message("mining.files.tooManyTurns", { limit: miningLimits.turns })));
  const stored = fits ? turns : [];
  const scanned = scan(stored, input.rules);
  const json = JSON.stringify(stored);
  const report = {
    format,
    turnCount: turns.length,
    foundCount: scanned.found,
    firstTurns: turns
      .slice(0, turnsPreviewed)
      .map(({ speaker, text }) => ({ speaker, text: text.slice(0, miningLimits.turnCharacters) })),
    problems: problems.slice(0, problemsShown),
    problemCount: problems.length,
    warnings,
    sourceId: null,
  };
  return { report, turns: json, hash: sha256(json), scan: scanned };
}

export function scanStored({ turns, rules }: { turns: string; rules: MiningRule[] }): Scan {
  return scan(JSON.parse(turns) as Turn[], rules);
}
