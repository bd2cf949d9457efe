ALTER TABLE "Run" ADD COLUMN "budget" DOUBLE PRECISION, ADD COLUMN "estimatedCost" DOUBLE PRECISION, ADD COLUMN "spent" DOUBLE PRECISION;
-- What earlier runs cost is not known.
ALTER TABLE "Run" ALTER COLUMN "spent" SET DEFAULT 0;
ALTER TABLE "Run" ADD CONSTRAINT "money_is_not_negative" CHECK ("budget" >= 0 AND "spent" >= 0);

ALTER TABLE "Attack" ADD COLUMN "budget" DOUBLE PRECISION, ADD COLUMN "spent" DOUBLE PRECISION;
ALTER TABLE "Attack" ALTER COLUMN "spent" SET DEFAULT 0;
ALTER TABLE "Attack" ADD CONSTRAINT "money_is_not_negative" CHECK ("budget" >= 0 AND "spent" >= 0);

ALTER TABLE "ConversationRun" ADD COLUMN "budget" DOUBLE PRECISION, ADD COLUMN "spent" DOUBLE PRECISION;
ALTER TABLE "ConversationRun" ALTER COLUMN "spent" SET DEFAULT 0;
ALTER TABLE "ConversationRun" ADD CONSTRAINT "money_is_not_negative" CHECK ("budget" >= 0 AND "spent" >= 0);
