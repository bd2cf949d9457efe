-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "arm" JSONB,
ADD COLUMN     "baselineId" UUID,
ADD COLUMN     "experimentId" UUID,
ADD COLUMN     "split" "Split",
ADD COLUMN     "variant" TEXT;

-- CreateTable
CREATE TABLE "Experiment" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "chooserId" UUID,
    "beforeAndAfter" BOOLEAN NOT NULL DEFAULT false,
    "budget" DOUBLE PRECISION,
    "spent" DOUBLE PRECISION DEFAULT 0,
    "estimatedCost" DOUBLE PRECISION,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Experiment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StepCall" (
    "outputId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "runId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "about" INTEGER,
    "criterion" TEXT,
    "score" INTEGER,
    "dropped" BOOLEAN NOT NULL,
    "status" "CallStatus" NOT NULL,
    "text" TEXT NOT NULL,
    "thinking" TEXT,
    "finishReason" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "milliseconds" INTEGER NOT NULL,
    "sent" TEXT NOT NULL,
    "received" TEXT NOT NULL,
    "cached" BOOLEAN NOT NULL,
    "finishedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StepCall_pkey" PRIMARY KEY ("outputId","position")
);

-- CreateIndex
CREATE INDEX "Experiment_projectId_idx" ON "Experiment"("projectId");

-- CreateIndex
CREATE INDEX "StepCall_runId_idx" ON "StepCall"("runId");

-- CreateIndex
CREATE INDEX "Run_experimentId_idx" ON "Run"("experimentId");

-- AddForeignKey
ALTER TABLE "Experiment" ADD CONSTRAINT "Experiment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Experiment" ADD CONSTRAINT "Experiment_chooserId_fkey" FOREIGN KEY ("chooserId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StepCall" ADD CONSTRAINT "StepCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StepCall" ADD CONSTRAINT "StepCall_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_baselineId_fkey" FOREIGN KEY ("baselineId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Run" ADD CONSTRAINT "arm_is_whole"
  CHECK (num_nonnulls("experimentId", "arm", "variant") IN (0, 3)
         AND ("experimentId" IS NULL OR ("kind" = 'model' AND "endpointId" IS NOT NULL)));
ALTER TABLE "Run" ADD CONSTRAINT "baseline_is_another_arm"
  CHECK ("baselineId" IS NULL OR ("experimentId" IS NOT NULL AND "baselineId" <> "id"));
ALTER TABLE "Experiment" ADD CONSTRAINT "money_is_not_negative" CHECK ("budget" >= 0 AND "spent" >= 0);
ALTER TABLE "StepCall" ADD CONSTRAINT "step_was_answered" CHECK ("status" NOT IN ('pending', 'failed'));
ALTER TABLE "StepCall" ADD CONSTRAINT "verdict_is_on_an_earlier_step"
  CHECK (CASE "name" WHEN 'verdict' THEN num_nonnulls("about", "criterion") = 2 AND "about" < "position" AND "score" BETWEEN 1 AND 5
                     ELSE num_nonnulls("about", "criterion", "score") = 0 END);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "StepCall"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER chooser_matches BEFORE INSERT OR UPDATE OF "chooserId", "projectId" ON "Experiment"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('chooserId');
