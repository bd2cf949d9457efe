CREATE TYPE "Reading" AS ENUM ('letter', 'probability');

ALTER TABLE "Run" ADD COLUMN "answersBy" "Reading" NOT NULL DEFAULT 'letter';
