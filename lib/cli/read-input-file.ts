import { readFile, stat } from "node:fs/promises";
import { limits } from "@/lib/domain/limits";
import { type FileProblem, fileProblem } from "@/lib/formats/file-problem";
import { tooLarge } from "@/lib/formats/file-source";
import { message } from "@/lib/messages/message";

/** A file that is over the limit is refused before any of it is read. */
export async function readInputFile(path: string): Promise<{ bytes: Uint8Array } | { problem: FileProblem }> {
  try {
    if ((await stat(path)).size > limits.fileBytes) return { problem: fileProblem(tooLarge()) };
    return { bytes: await readFile(path) };
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return { problem: fileProblem(message("files.unreadable", { path, code: String(error.code) })) };
  }
}
