import { inMemory } from "@/lib/formats/file-source";
import { readPairs } from "@/lib/formats/read-pairs";
import { readRatings } from "@/lib/formats/read-ratings";
import { readAll } from "@/lib/formats/reading";

export const fileOf = (content, name = "file", blockBytes?: number) => ({
  ...inMemory(Buffer.from(content), name),
  blockBytes,
});

export const pairsIn = (content, options = {}, blockBytes?: number) =>
  readAll(readPairs(fileOf(content, "file", blockBytes), options));

export async function ratingsIn(content, options = {}, scale = { min: 1, max: 5 }) {
  const reading = readRatings(fileOf(content), scale, options);
  const { items: ratings, ...notes } = await readAll(reading);
  return { ratings, ...notes, simulated: reading.simulated() };
}

export const bytesOf = async ({ body }) => Buffer.from(await new Response(body).arrayBuffer());

export const keysOf = (notes) => notes.map(({ row, field, message }) => [row, field, message.key]);

/** The objects of a download in JSON Lines. */
export const linesOf = async (download) =>
  String(await bytesOf(await download))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
