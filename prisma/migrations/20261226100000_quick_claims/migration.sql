-- DropIndex
DROP INDEX "Assignment_userId_state_idx";

-- CreateTable
CREATE TABLE "PromiseCeiling" (
    "campaignId" UUID NOT NULL,
    "cents" BIGINT NOT NULL,
    "summedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PromiseCeiling_pkey" PRIMARY KEY ("campaignId")
);

-- CreateIndex
CREATE INDEX "Assignment_userId_state_submittedAt_idx" ON "Assignment"("userId", "state", "submittedAt");

-- AddForeignKey
ALTER TABLE "PromiseCeiling" ADD CONSTRAINT "PromiseCeiling_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- These kinds are handed out from a random place among their ids.
CREATE INDEX "Task_in_personal_order" ON "Task"("projectId", "kind", "id") WHERE "open" AND "kind" IN ('verify', 'anchor');
