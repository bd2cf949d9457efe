import type { FileProblem } from "@/lib/formats/file-problem";
import { render } from "@/lib/messages/render";
import { problemLines } from "./problem-lines";
import { readInputFile } from "./read-input-file";

/** Reports on stderr, and gives null for a file with any problem: figures from part of it would mislead. */
export async function readWholeFile<Read extends { problems: FileProblem[]; warnings: FileProblem[] }>(
  path: string,
  read: (bytes: Uint8Array) => Read,
): Promise<Read | null> {
  const input = await readInputFile(path);
  if ("problem" in input) {
    console.error(render(input.problem.message));
    return null;
  }
  const result = read(input.bytes);
  for (const line of problemLines(path, result.warnings, "warning")) console.error(line);
  for (const line of problemLines(path, result.problems, "error")) console.error(line);
  return result.problems.length > 0 ? null : result;
}
