import { open } from "node:fs/promises";
import { extname, join } from "node:path";
import { Readable } from "node:stream";
import type { LargeDownload } from "@/lib/domain/download";
import { inScratchFolder } from "@/lib/server/scratch-folder";

const contentTypes: Record<string, string> = {
  ".csv": "text/csv; charset=utf-8",
  ".jsonl": "application/jsonl",
  ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ".parquet": "application/vnd.apache.parquet",
  ".zip": "application/zip",
};

/**
 * The file is written whole before any of it is sent, so that a failure is an error and never half a file.
 * It is removed at once, and lives on only until its stream ends.
 */
export function largeDownload(
  fileName: string,
  write: (path: string) => Promise<unknown>,
): Promise<LargeDownload> {
  return inScratchFolder(async (folder) => {
    const path = join(folder, "export");
    await write(path);
    const file = await open(path);
    const { size } = await file.stat();
    const chunks = file.createReadStream({ highWaterMark: 1 << 20 });
    const body = Readable.toWeb(chunks, { strategy: { highWaterMark: 2 } }) as ReadableStream<Uint8Array>;
    return {
      fileName,
      contentType: contentTypes[extname(fileName)] ?? "application/octet-stream",
      size,
      body,
    };
  });
}
