// Checked rows wait on disk, as batches of JSON text that go to the database as they are.
import { open } from "node:fs/promises";

export type Batch = { bytes: number; rows: number };
export type Spooled = { path: string; batches: Iterable<Batch> | AsyncIterable<Batch> };

/** Prisma keeps the arguments of its last hundred queries, so large ones cost memory many times over. */
const batchCharacters = 100_000;

/** With no path, as in a preview, it keeps nothing. `written` hears of each batch once it can be read. */
export async function openSpool(
  path: string | null,
  written?: (batch: Batch) => void,
): Promise<{ add: (rows: object[]) => Promise<void>; close: () => Promise<Spooled> }> {
  const file = path === null ? null : await open(path, "w");
  const batches: Batch[] = [];
  let held: string[] = [];
  let size = 0;
  async function flush(): Promise<void> {
    if (!file || held.length === 0) return;
    const bytes = Buffer.from(`[${held.join(",")}]`);
    const batch = { bytes: bytes.length, rows: held.length };
    [held, size] = [[], 0];
    await file.appendFile(bytes);
    batches.push(batch);
    written?.(batch);
  }
  return {
    async add(rows) {
      for (const row of file ? rows : []) {
        const text = JSON.stringify(row);
        held.push(text);
        size += text.length;
        if (size >= batchCharacters) await flush();
      }
    },
    async close() {
      await flush().finally(() => file?.close());
      return { path: path ?? "", batches };
    },
  };
}

export async function* unspool({ path, batches }: Spooled): AsyncGenerator<{ json: string; rows: number }> {
  // It may be asked for before its writer has made it.
  const file = await open(path, "a+");
  try {
    let at = 0;
    for await (const { bytes, rows } of batches) {
      const { buffer } = await file.read(Buffer.allocUnsafe(bytes), 0, bytes, at);
      at += bytes;
      yield { json: buffer.toString("utf8"), rows };
    }
  } finally {
    await file.close();
  }
}
