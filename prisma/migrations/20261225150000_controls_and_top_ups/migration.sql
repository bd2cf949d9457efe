-- CreateEnum
CREATE TYPE "RunKind" AS ENUM ('model', 'noContext', 'references');

-- DropIndex
DROP INDEX "Rating_setId_idx";

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "externalFacts" JSONB;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "kind" "RunKind" NOT NULL DEFAULT 'model',
ALTER COLUMN "endpointId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "AnchorTopUp" (
    "sampleId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "phenomena" TEXT[],
    "size" INTEGER NOT NULL,
    "probability" DOUBLE PRECISION NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AnchorTopUp_pkey" PRIMARY KEY ("sampleId","number")
);

-- CreateTable
CREATE TABLE "TuningPair" (
    "pairId" UUID NOT NULL,

    CONSTRAINT "TuningPair_pkey" PRIMARY KEY ("pairId")
);

-- CreateIndex
CREATE INDEX "Rating_setId_id_idx" ON "Rating"("setId", "id");

-- AddForeignKey
ALTER TABLE "AnchorTopUp" ADD CONSTRAINT "AnchorTopUp_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "AnchorSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TuningPair" ADD CONSTRAINT "TuningPair_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Run" ADD CONSTRAINT "only_references_have_no_endpoint"
  CHECK (("kind" = 'references') = ("endpointId" IS NULL));

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "AnchorTopUp"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "TuningPair"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- A top-up raises the inclusion probabilities of the anchors that it could have drawn.
DROP TRIGGER append_only ON "Anchor";
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OF "id", "sampleId", "outputId", "stratum" ON "Anchor"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
