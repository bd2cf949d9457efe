-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "splitting" JSONB,
ADD COLUMN     "splitReport" JSONB;

-- AlterTable
ALTER TABLE "ReleaseItem" ADD COLUMN     "onSample" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Release" ADD CONSTRAINT "splits_have_a_report" CHECK (("splitting" IS NULL) = ("splitReport" IS NULL));

ALTER TABLE "ReleaseItem" ADD CONSTRAINT "a_sample_validates_no_other_pair" CHECK (NOT ("onSample" AND "validated"));

-- A pair's history finds the bulk actions that touched it.
CREATE INDEX "AuditEvent_pairIds_idx" ON "AuditEvent" USING GIN (("details" -> 'pairIds') jsonb_path_ops);
