-- AlterTable
ALTER TABLE "Pair" ADD COLUMN     "credit" TEXT,
ADD COLUMN     "extra" JSONB,
ADD COLUMN     "licence" TEXT;
