import { message } from "@/lib/messages/message";
import { AppError } from "./errors";
import { db } from "./runtime";

/** Counts one try against `key`, and refuses it once the window's tries are spent. */
export async function spendTry(key: string, limit: { tries: number; seconds: number }): Promise<void> {
  const [row] = await db().$queryRaw<{ count: number; seconds: number }[]>`
    INSERT INTO "RateLimit" AS r ("key", "count", "resetsAt")
    VALUES (${key}, 1, now() + make_interval(secs => ${limit.seconds}))
    ON CONFLICT ("key") DO UPDATE SET
      "count" = CASE WHEN r."resetsAt" <= now() THEN 1 ELSE r."count" + 1 END,
      "resetsAt" = CASE WHEN r."resetsAt" <= now() THEN excluded."resetsAt" ELSE r."resetsAt" END
    RETURNING "count", ceil(extract(epoch FROM "resetsAt" - now()))::int AS seconds`;
  // Anyone can open a window by mistyping an address, so each new one clears away those that have ended.
  if (row?.count === 1) {
    await db().$executeRaw`
      DELETE FROM "RateLimit"
      WHERE "key" IN (SELECT "key" FROM "RateLimit" WHERE "resetsAt" < now() FOR UPDATE SKIP LOCKED)`;
  }
  if (row && row.count > limit.tries) {
    throw new AppError("rateLimited", message("errors.rateLimited", { seconds: row.seconds }));
  }
}

export async function forgetTries(key: string): Promise<void> {
  await db().rateLimit.deleteMany({ where: { key } });
}
