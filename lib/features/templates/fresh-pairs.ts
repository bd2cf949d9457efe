import type { PairContent } from "@/lib/domain/pair";
import type { Stretch } from "@/lib/domain/templates/sample-template";
import { unusableProblems } from "@/lib/domain/templates/template-problems";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { pairHash } from "../pairs/insert-pairs";
import type { sample } from "./templates.thread";

/** `drawn` is where the next batch starts, and `unusable` counts the combinations that made no valid pair. */
export type Batch = { pairs: PairContent[]; drawn: number; unusable: number };

/** A huge space may hold few different pairs, so the search has to end somewhere. */
const mostPassedOver = 50_000;

/**
 * The next pairs in the seed's order that the project does not have yet. An invalid combination is
 * refused, or else counted: a sampled version can no longer be mended, and one must not block all after it.
 */
export async function freshPairs(
  projectId: string,
  wanted: Stretch,
  invalid: "refuse" | "passOver",
): Promise<Batch> {
  const fresh = new Map<string, PairContent>();
  let [drawn, unusable] = [wanted.from, 0];
  while (fresh.size < wanted.count && drawn - wanted.from - fresh.size < mostPassedOver) {
    const next = { ...wanted, from: drawn, count: 500 };
    const stretch = await onThread<typeof sample>("templates", next, "sample");
    if (stretch.length === 0) break;
    const hashes = stretch.map((filled) => ("pair" in filled ? pairHash(filled.pair) : ""));
    const stored = await db().pair.findMany({
      where: { projectId, originHash: { in: hashes } },
      select: { originHash: true },
    });
    const known = new Set(stored.map(({ originHash }) => originHash));
    for (const [index, filled] of stretch.entries()) {
      if (fresh.size === wanted.count) break;
      drawn++;
      const hash = hashes[index] ?? "";
      if ("pair" in filled) {
        if (!known.has(hash)) fresh.set(hash, filled.pair);
      } else if (invalid === "refuse") {
        const problems = unusableProblems(wanted.template, filled);
        throw new AppError("invalid", message("templates.errors.unusable"), problems);
      } else unusable++;
    }
  }
  return { pairs: [...fresh.values()], drawn, unusable };
}
