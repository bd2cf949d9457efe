import type { FileProblem } from "@/lib/formats/file-problem";
import type { FileSource } from "@/lib/formats/file-source";
import { render } from "@/lib/messages/render";
import { openInputFile } from "./open-input-file";
import { problemLines } from "./problem-lines";

/** Reports on stderr, and gives null for a file with any problem: figures from part of it would mislead. */
export async function readWholeFile<Read extends { problems: FileProblem[]; warnings: FileProblem[] }>(
  path: string,
  read: (source: FileSource) => Promise<Read>,
): Promise<Read | null> {
  const input = await openInputFile(path);
  if ("problem" in input) {
    console.error(render(input.problem.message));
    return null;
  }
  const result = await read(input);
  for (const line of problemLines(path, result.warnings, "warning")) console.error(line);
  for (const line of problemLines(path, result.problems, "error")) console.error(line);
  return result.problems.length > 0 ? null : result;
}
