-- AlterEnum
ALTER TYPE "Decider" ADD VALUE 'template';

-- AlterTable
ALTER TABLE "Pair" ADD COLUMN     "inSample" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "templateId" UUID,
ADD COLUMN     "templateVersionId" UUID;

-- CreateTable
CREATE TABLE "Template" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "modelWritten" BOOLEAN NOT NULL DEFAULT false,
    "starterId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Template_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TemplateVersion" (
    "id" UUID NOT NULL,
    "templateId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "content" JSONB NOT NULL,
    "seed" INTEGER,
    "sampleSize" INTEGER,
    "bar" DOUBLE PRECISION,
    "needed" INTEGER,
    "drawn" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TemplateVersion_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Template_projectId_name_key" ON "Template"("projectId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Template_projectId_starterId_key" ON "Template"("projectId", "starterId");

-- CreateIndex
CREATE UNIQUE INDEX "TemplateVersion_templateId_number_key" ON "TemplateVersion"("templateId", "number");

-- CreateIndex
CREATE INDEX "Pair_templateId_idx" ON "Pair"("templateId");

-- CreateIndex
CREATE INDEX "Pair_templateVersionId_inSample_status_idx" ON "Pair"("templateVersionId", "inSample", "status");

-- AddForeignKey
ALTER TABLE "Pair" ADD CONSTRAINT "Pair_templateId_fkey" FOREIGN KEY ("templateId") REFERENCES "Template"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pair" ADD CONSTRAINT "Pair_templateVersionId_fkey" FOREIGN KEY ("templateVersionId") REFERENCES "TemplateVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Template" ADD CONSTRAINT "Template_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TemplateVersion" ADD CONSTRAINT "TemplateVersion_templateId_fkey" FOREIGN KEY ("templateId") REFERENCES "Template"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "TemplateVersion"
  ADD CONSTRAINT "sample_has_its_rule" CHECK (num_nonnulls("seed", "sampleSize", "bar", "needed") IN (0, 4)),
  ADD CONSTRAINT "sample_can_pass" CHECK ("needed" BETWEEN 1 AND "sampleSize" AND "bar" > 0 AND "bar" < 1);

CREATE TRIGGER sampled_is_frozen BEFORE DELETE OR UPDATE OF "content", "seed", "sampleSize", "bar", "needed"
  ON "TemplateVersion" FOR EACH ROW WHEN (OLD."seed" IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- As text, because an enum's new value cannot be used in the transaction that adds it.
ALTER TABLE "Pair"
  ADD CONSTRAINT "template_pair_names_its_version" CHECK (
    ("templateId" IS NULL) = ("templateVersionId" IS NULL) AND ("templateId" IS NOT NULL OR NOT "inSample")),
  ADD CONSTRAINT "sample_decides_only_the_rest" CHECK (
    "decidedBy"::text <> 'template' OR ("templateId" IS NOT NULL AND NOT "inSample"));
