-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "importHash" TEXT,
ADD COLUMN     "importedSystem" TEXT;

-- CreateTable
CREATE TABLE "Upload" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "fileName" TEXT NOT NULL,
    "size" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadPart" (
    "uploadId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "UploadPart_pkey" PRIMARY KEY ("uploadId","number")
);

-- CreateTable
CREATE TABLE "Import" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "uploadId" UUID,
    "fileName" TEXT NOT NULL,
    "plan" JSONB NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "progress" JSONB,
    "report" JSONB,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BadRow" (
    "importId" UUID NOT NULL,
    "row" INTEGER NOT NULL,
    "problems" JSONB NOT NULL,
    "cells" TEXT NOT NULL,

    CONSTRAINT "BadRow_pkey" PRIMARY KEY ("importId","row")
);

-- CreateIndex
CREATE INDEX "Import_projectId_createdAt_idx" ON "Import"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Import_status_idx" ON "Import"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Run_projectId_importHash_key" ON "Run"("projectId", "importHash");

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadPart" ADD CONSTRAINT "UploadPart_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BadRow" ADD CONSTRAINT "BadRow_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A part is read in slices, which compression would make slow.
ALTER TABLE "UploadPart" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;

ALTER TABLE "Run" DROP CONSTRAINT "only_references_have_no_endpoint",
  ADD CONSTRAINT "outputs_have_one_origin"
    CHECK (("kind" = 'references')::int + num_nonnulls("endpointId", "importedSystem") = 1);

-- CreateTable
CREATE TABLE "FingerprintBacklog" (
    "id" SERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "after" INTEGER NOT NULL,
    "upTo" INTEGER NOT NULL,

    CONSTRAINT "FingerprintBacklog_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "FingerprintBacklog" ADD CONSTRAINT "FingerprintBacklog_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
