import { open, readFile, stat } from "node:fs/promises";
import { type FileProblem, fileProblem } from "@/lib/formats/file-problem";
import { type FileSource, inMemory } from "@/lib/formats/file-source";
import { message } from "@/lib/messages/message";

async function readRange(path: string, start: number, length: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** Reads only the parts that are asked for. A pipe can be read just once, so it is held whole. */
export async function openInputFile(path: string): Promise<FileSource | { problem: FileProblem }> {
  try {
    const info = await stat(path);
    if (!info.isFile()) return inMemory(await readFile(path), path);
    await readRange(path, 0, 1);
    const { size } = info;
    return {
      name: path,
      size,
      read: (start, end) => readRange(path, start, Math.max(0, Math.min(end, size) - start)),
    };
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    return { problem: fileProblem(message("files.unreadable", { path, code: String(error.code) })) };
  }
}
