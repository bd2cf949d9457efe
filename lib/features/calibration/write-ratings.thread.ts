import type { ExportFormat } from "@/lib/domain/export-formats";
import { openTable } from "@/lib/formats/write/open-table";
import { Unwritable } from "@/lib/formats/write/table-writer";
import { ratingsTable } from "@/lib/formats/write-ratings";
import { batches } from "@/lib/server/batches";
import { pseudonym, pseudonymPattern } from "../exports/pseudonym";
import type { Written } from "../exports/write-table.thread";
import { type PackedRatings, unpack } from "./packed-ratings";

type Job = {
  packed: PackedRatings;
  simulated: boolean;
  path: string;
  format: ExportFormat;
  key: string;
  /** By account id. Null gives pseudonyms alone. */
  names: Record<string, string> | null;
};

export default async function writeRatings({
  packed,
  simulated,
  path,
  format,
  key,
  names,
}: Job): Promise<Written> {
  const ratings = unpack(packed);
  const isPseudonym = new RegExp(pseudonymPattern);
  function shown(rater: string): string {
    if (packed.kind === "file" && (names || isPseudonym.test(rater))) return rater;
    return names ? `${names[rater]} (${pseudonym(key, rater)})` : pseudonym(key, rater);
  }
  for (const rating of ratings) if (rating.raterKind === "human") rating.rater = shown(rating.rater);
  const { columns, rowOf } = ratingsTable(ratings, simulated);
  const writer = await openTable(path, format, columns);
  try {
    for (const some of batches(ratings, 10_000)) await writer.write(some.map(rowOf));
    return { rows: { "": ratings.length } };
  } catch (error) {
    if (error instanceof Unwritable) return { problem: error.problem };
    throw error;
  } finally {
    await writer.close();
  }
}
