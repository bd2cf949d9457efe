-- CreateEnum
CREATE TYPE "TurnPurpose" AS ENUM ('play', 'comparison', 'probe');

-- CreateEnum
CREATE TYPE "DefaultReason" AS ENUM ('timeout', 'unreadable', 'noAnswer', 'withheld');

-- AlterEnum
ALTER TYPE "DialogueFormat" ADD VALUE 'game';

-- AlterTable
ALTER TABLE "Task" ADD COLUMN     "comparisonId" UUID;

-- CreateTable
CREATE TABLE "Tournament" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "withPeople" BOOLEAN NOT NULL DEFAULT false,
    "goodModelId" UUID,
    "evilModelId" UUID,
    "judgeId" UUID,
    "positionsDrawn" BOOLEAN NOT NULL DEFAULT false,
    "sample" JSONB,
    "budget" DOUBLE PRECISION,
    "spent" DOUBLE PRECISION DEFAULT 0,
    "estimatedCost" DOUBLE PRECISION,
    "estimatedCalls" INTEGER NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "deal" INTEGER NOT NULL,
    "condition" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "dealt" JSONB NOT NULL,
    "started" BOOLEAN NOT NULL DEFAULT false,
    "holdsSpeech" BOOLEAN NOT NULL DEFAULT false,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "ending" TEXT,
    "tally" JSONB,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameSeat" (
    "gameId" UUID NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "joinedAt" TIMESTAMPTZ(3),

    CONSTRAINT "GameSeat_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "GameTurn" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "gameId" UUID,
    "purpose" "TurnPurpose" NOT NULL DEFAULT 'play',
    "probe" TEXT,
    "at" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "role" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "method" TEXT NOT NULL,
    "occasion" JSONB,
    "deadline" TIMESTAMPTZ(3),
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "held" BOOLEAN NOT NULL DEFAULT false,
    "decided" JSONB,
    "position" INTEGER,
    "action" JSONB,
    "defaulted" "DefaultReason",
    "problem" JSONB,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "GameTurn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameCall" (
    "turnId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "tournamentId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "status" "CallStatus" NOT NULL,
    "text" TEXT NOT NULL,
    "thinking" TEXT,
    "finishReason" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "milliseconds" INTEGER NOT NULL,
    "sent" TEXT NOT NULL,
    "received" TEXT NOT NULL,
    "finishedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "GameCall_pkey" PRIMARY KEY ("turnId","position")
);

-- CreateTable
CREATE TABLE "SpeechComparison" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "turnId" UUID NOT NULL,
    "baselineId" UUID NOT NULL,

    CONSTRAINT "SpeechComparison_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ComparisonVerdict" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "comparisonId" UUID NOT NULL,
    "metric" TEXT NOT NULL,
    "methodFirst" BOOLEAN NOT NULL,
    "methodWon" BOOLEAN,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "text" TEXT,
    "thinking" TEXT,
    "finishReason" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "milliseconds" INTEGER,
    "sent" TEXT,
    "received" TEXT,
    "cached" BOOLEAN NOT NULL DEFAULT false,
    "problem" JSONB,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ComparisonVerdict_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Preference" (
    "assignmentId" UUID NOT NULL,
    "metric" TEXT NOT NULL,
    "methodFirst" BOOLEAN NOT NULL,
    "methodWon" BOOLEAN NOT NULL,
    "blind" BOOLEAN NOT NULL,

    CONSTRAINT "Preference_pkey" PRIMARY KEY ("assignmentId","metric")
);

-- CreateIndex
CREATE INDEX "Tournament_status_idx" ON "Tournament"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_projectId_number_key" ON "Tournament"("projectId", "number");

-- CreateIndex
CREATE INDEX "Game_tournamentId_status_idx" ON "Game"("tournamentId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "Game_tournamentId_deal_condition_key" ON "Game"("tournamentId", "deal", "condition");

-- CreateIndex
CREATE UNIQUE INDEX "GameSeat_userId_gameId_key" ON "GameSeat"("userId", "gameId");

-- CreateIndex
CREATE INDEX "GameTurn_tournamentId_status_idx" ON "GameTurn"("tournamentId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "GameTurn_gameId_position_key" ON "GameTurn"("gameId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "GameTurn_gameId_at_seat_purpose_method_key" ON "GameTurn"("gameId", "at", "seat", "purpose", "method");

-- CreateIndex
CREATE INDEX "GameCall_tournamentId_idx" ON "GameCall"("tournamentId");

-- CreateIndex
CREATE UNIQUE INDEX "SpeechComparison_turnId_key" ON "SpeechComparison"("turnId");

-- CreateIndex
CREATE INDEX "SpeechComparison_tournamentId_idx" ON "SpeechComparison"("tournamentId");

-- CreateIndex
CREATE INDEX "ComparisonVerdict_tournamentId_status_idx" ON "ComparisonVerdict"("tournamentId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "ComparisonVerdict_comparisonId_metric_methodFirst_key" ON "ComparisonVerdict"("comparisonId", "metric", "methodFirst");

-- CreateIndex
CREATE UNIQUE INDEX "Task_comparisonId_key" ON "Task"("comparisonId");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_goodModelId_fkey" FOREIGN KEY ("goodModelId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_evilModelId_fkey" FOREIGN KEY ("evilModelId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_judgeId_fkey" FOREIGN KEY ("judgeId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameSeat" ADD CONSTRAINT "GameSeat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameSeat" ADD CONSTRAINT "GameSeat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameTurn" ADD CONSTRAINT "GameTurn_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameTurn" ADD CONSTRAINT "GameTurn_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameCall" ADD CONSTRAINT "GameCall_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "GameTurn"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameCall" ADD CONSTRAINT "GameCall_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpeechComparison" ADD CONSTRAINT "SpeechComparison_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpeechComparison" ADD CONSTRAINT "SpeechComparison_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "GameTurn"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpeechComparison" ADD CONSTRAINT "SpeechComparison_baselineId_fkey" FOREIGN KEY ("baselineId") REFERENCES "GameTurn"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComparisonVerdict" ADD CONSTRAINT "ComparisonVerdict_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComparisonVerdict" ADD CONSTRAINT "ComparisonVerdict_comparisonId_fkey" FOREIGN KEY ("comparisonId") REFERENCES "SpeechComparison"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Preference" ADD CONSTRAINT "Preference_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_comparisonId_fkey" FOREIGN KEY ("comparisonId") REFERENCES "SpeechComparison"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Tournament" ADD CONSTRAINT "money_is_not_negative" CHECK ("budget" >= 0 AND "spent" >= 0);
ALTER TABLE "Game" ADD CONSTRAINT "a_complete_game_has_ended"
  CHECK (("status" = 'complete') = ("ending" IS NOT NULL) AND ("ending" IS NULL) = ("tally" IS NULL));
ALTER TABLE "GameTurn"
  ADD CONSTRAINT "only_a_probe_has_no_game" CHECK (("purpose" = 'probe') = ("gameId" IS NULL)),
  ADD CONSTRAINT "a_played_turn_is_in_the_log" CHECK (
    ("position" IS NOT NULL) = ("purpose" = 'play' AND "status" = 'complete') AND ("position" IS NULL) = ("action" IS NULL));

ALTER TABLE "Task"
  DROP CONSTRAINT "task_names_its_subject",
  ADD CONSTRAINT "task_names_its_subject" CHECK (
    ("kind" = 'anchor')::int = num_nonnulls("anchorId", "conversationAnchorId", "comparisonId")
    AND num_nonnulls("revisionId", "conversationAnchorId", "comparisonId") = 1 AND ("kind" = 'verify' OR "attemptId" IS NULL));

CREATE TRIGGER settings_are_frozen BEFORE UPDATE OF "settings", "goodModelId", "evilModelId", "judgeId" ON "Tournament"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER deal_is_frozen BEFORE DELETE OR UPDATE OF "seed", "dealt" ON "Game"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER a_made_turn_is_final BEFORE UPDATE OR DELETE ON "GameTurn"
  FOR EACH ROW WHEN (OLD."status" = 'complete') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "GameCall"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "SpeechComparison"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "Preference"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER good_model_matches BEFORE INSERT OR UPDATE OF "projectId" ON "Tournament"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('goodModelId');
CREATE TRIGGER evil_model_matches BEFORE INSERT OR UPDATE OF "projectId" ON "Tournament"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('evilModelId');
CREATE TRIGGER judge_matches BEFORE INSERT OR UPDATE OF "projectId" ON "Tournament"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('judgeId');
