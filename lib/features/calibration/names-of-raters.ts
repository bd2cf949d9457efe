import { db } from "@/lib/server/runtime";
import type { PackedRatings } from "./packed-ratings";

/** By account id. An imported file already gives its raters' names. */
export async function namesOfRaters(packed: PackedRatings): Promise<Record<string, string>> {
  if (packed.kind === "file") return {};
  const people = await db().user.findMany({
    where: { id: { in: packed.people } },
    select: { id: true, name: true },
  });
  return Object.fromEntries(people.map(({ id, name }) => [id, name]));
}
