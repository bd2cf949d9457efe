import { found } from "./errors";

/** `last` is the greatest key that the query reached, or null past the end. */
export type Chunk<Part> = { last: string | null; part: Part | null };

export const beforeEveryId = "00000000-0000-0000-0000-000000000000";

/** The embedded database has one connection, so one long query would keep every annotator waiting. */
export async function inChunks<Part>(
  first: string,
  chunkAfter: (last: string) => Promise<Chunk<Part>[]>,
): Promise<Part[]> {
  const parts: Part[] = [];
  for (let after = first; ; ) {
    const { last, part } = found((await chunkAfter(after))[0]);
    if (last === null) return parts;
    if (part !== null) parts.push(part);
    after = last;
  }
}
