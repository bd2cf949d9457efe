import { found } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";

/**
 * The rule of a pool: one model is drawn for each writer and situation, and answers all their tries
 * there. So a try is one call, rewording meets the same model, and the models' rates are comparable.
 */
export async function drawOpponent(roundId: string, writerId: string, revisionId: string): Promise<Endpoint> {
  const pool = await db().endpoint.findMany({
    where: { rounds: { some: { roundId } } },
    orderBy: { id: "asc" },
  });
  return found(pool[Math.floor(seededRandom(`${roundId} ${writerId} ${revisionId}`)() * pool.length)]);
}
