import { type Candidate, findCandidates } from "@/lib/domain/mining/find-candidates";
import { starterRules } from "@/lib/domain/mining/starter-rules";
import type { Spoken } from "@/lib/domain/mining/turn";
import { readDialogue } from "@/lib/formats/dialogue/read-dialogue";
import { render } from "@/lib/messages/render";
import { problemLines } from "./problem-lines";
import { readInputFile } from "./read-input-file";
import { oneLine } from "./text-table";

const lineOf = ({ speaker, text }: Spoken): string => oneLine(speaker ? `${speaker}: ${text}` : text);

function asJson({ position, excerpt, rules, phenomenon, language, score }: Candidate): object {
  return {
    turn: position,
    ...excerpt.at(-1),
    context: excerpt.slice(0, -1),
    rules,
    phenomenon,
    language,
    score,
  };
}

/** Returns the exit code. */
export async function printMined(path: string, { json }: { json?: boolean }): Promise<0 | 2> {
  const input = await readInputFile(path);
  const { turns, problems, warnings } =
    "problem" in input
      ? { turns: [], problems: [input.problem], warnings: [] }
      : await readDialogue(input.bytes, path);
  const candidates = findCandidates(turns, starterRules);

  for (const line of problemLines(path, warnings, "warning")) console.error(line);
  for (const line of problemLines(path, problems, "error")) console.error(line);
  if (json) {
    const result = {
      turns: turns.map(({ speaker, text }) => ({ speaker, text })),
      candidates: candidates.map(asJson),
      problems: problems.map((problem) => ({ ...problem, message: render(problem.message) })),
    };
    console.log(JSON.stringify(result, null, 2));
  } else {
    for (const [index, turn] of turns.entries()) console.log(`${String(index).padStart(5)}  ${lineOf(turn)}`);
    for (const { position, rules, score, excerpt } of candidates) {
      console.log(`\nTurn ${position}, score ${score.toFixed(2)}: ${rules.join(", ")}`);
      for (const turn of excerpt.slice(-2)) console.log(`  ${lineOf(turn)}`);
    }
    console.log(`\nTurns: ${turns.length}. Candidates: ${candidates.length}. Problems: ${problems.length}.`);
  }
  return problems.length > 0 ? 2 : 0;
}
