ALTER TABLE "PayoutLine" ADD COLUMN "exportedAt" TIMESTAMPTZ(3), ADD COLUMN "forfeitedAt" TIMESTAMPTZ(3);

DROP TRIGGER append_only ON "PayoutLine";
CREATE TRIGGER append_only BEFORE UPDATE OF "payoutId", "participantId", "cents" OR DELETE ON "PayoutLine"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

UPDATE "PayoutLine" l SET "exportedAt" = o."exportedAt" FROM "Payout" o WHERE o."id" = l."payoutId";
ALTER TABLE "Payout" DROP COLUMN "exportedAt";

ALTER TABLE "PayoutLine" ADD CONSTRAINT "listed_pay_is_not_forfeited" CHECK ("exportedAt" IS NULL OR "forfeitedAt" IS NULL);
