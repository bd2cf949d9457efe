import { Prisma } from "@/lib/server/generated/client";

/**
 * An aggregate over the assignments `w`, which changes whenever one is submitted, or changes after that, as when
 * it stops or starts to count. Every write gives a row a new `xmin`, so a stamp never comes back, and rows that
 * were read a moment after their stamp was taken can never pass for those of a later state.
 */
export const workStamp = Prisma.sql`concat(
  bit_xor(uuid_hash_extended(w."id", 2 * w.xmin::text::bigint + w."counted"::int))
    FILTER (WHERE w."submittedAt" IS NOT NULL))`;
