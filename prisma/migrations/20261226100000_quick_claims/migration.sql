-- DropIndex
DROP INDEX "Assignment_userId_state_idx";

-- CreateTable
CREATE TABLE "BudgetRoom" (
    "campaignId" UUID NOT NULL,
    "lastTicket" BIGINT NOT NULL,
    "summedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "BudgetRoom_pkey" PRIMARY KEY ("campaignId")
);

-- CreateIndex
CREATE INDEX "Assignment_userId_state_submittedAt_idx" ON "Assignment"("userId", "state", "submittedAt");

-- AddForeignKey
ALTER TABLE "BudgetRoom" ADD CONSTRAINT "BudgetRoom_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- These kinds are handed out from a random place among their ids.
CREATE INDEX "Task_in_personal_order" ON "Task"("projectId", "kind", "id") WHERE "open" AND "kind" IN ('verify', 'anchor');

CREATE SEQUENCE "budget_tickets";

-- Only the search for lapsed leases names the second condition. Statistics taken at a quiet time show no leases,
-- and would lead every query for one person's lease to read everyone's.
DROP INDEX "Assignment_state_expiresAt_idx";
CREATE INDEX "Assignment_by_expiry" ON "Assignment"("expiresAt") WHERE "state" = 'leased' AND "expiresAt" > '-infinity';
