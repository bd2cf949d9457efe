-- CreateEnum
CREATE TYPE "DialogueFormat" AS ENUM ('subtitles', 'novel', 'log');

-- CreateEnum
CREATE TYPE "CandidateStatus" AS ENUM ('open', 'accepted', 'rejected', 'refined');

-- CreateEnum
CREATE TYPE "RefinementState" AS ENUM ('leased', 'lapsed', 'skipped', 'dismissed', 'refined');

-- CreateTable
CREATE TABLE "MiningRules" (
    "projectId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "rules" JSONB NOT NULL,

    CONSTRAINT "MiningRules_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "DialogueSource" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "credit" TEXT NOT NULL,
    "licence" TEXT NOT NULL,
    "format" "DialogueFormat" NOT NULL,
    "hash" TEXT,
    "turns" TEXT,
    "turnCount" INTEGER NOT NULL,
    "foundCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DialogueSource_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Candidate" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "sourceId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "excerpt" JSONB NOT NULL,
    "language" TEXT NOT NULL,
    "phenomenon" TEXT NOT NULL,
    "rules" TEXT[],
    "features" TEXT[],
    "status" "CandidateStatus" NOT NULL DEFAULT 'open',
    "decidedAt" TIMESTAMPTZ(3),
    "hidden" BOOLEAN,
    "reason" TEXT,
    "draft" JSONB,

    CONSTRAINT "Candidate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Refinement" (
    "id" UUID NOT NULL,
    "candidateId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "state" "RefinementState" NOT NULL DEFAULT 'leased',
    "holding" BOOLEAN DEFAULT true,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "tookDraft" BOOLEAN NOT NULL DEFAULT false,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "pairId" UUID,
    "answeredAt" TIMESTAMPTZ(3),
    "statusBefore" "CandidateStatus",

    CONSTRAINT "Refinement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Screening" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "endpointId" UUID NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Screening_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScreeningCall" (
    "id" UUID NOT NULL,
    "screeningId" UUID NOT NULL,
    "candidateId" UUID NOT NULL,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "hidden" BOOLEAN,
    "text" TEXT,
    "tokens" INTEGER,
    "problem" JSONB,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ScreeningCall_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "DialogueSource_projectId_hash_key" ON "DialogueSource"("projectId", "hash");

-- CreateIndex
CREATE INDEX "Candidate_projectId_status_idx" ON "Candidate"("projectId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "Candidate_sourceId_position_key" ON "Candidate"("sourceId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Refinement_pairId_key" ON "Refinement"("pairId");

-- CreateIndex
CREATE INDEX "Refinement_userId_state_idx" ON "Refinement"("userId", "state");

-- CreateIndex
CREATE UNIQUE INDEX "Refinement_candidateId_userId_key" ON "Refinement"("candidateId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Refinement_candidateId_holding_key" ON "Refinement"("candidateId", "holding");

-- CreateIndex
CREATE INDEX "Screening_projectId_createdAt_idx" ON "Screening"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Screening_status_idx" ON "Screening"("status");

-- CreateIndex
CREATE INDEX "ScreeningCall_candidateId_idx" ON "ScreeningCall"("candidateId");

-- CreateIndex
CREATE UNIQUE INDEX "ScreeningCall_screeningId_candidateId_key" ON "ScreeningCall"("screeningId", "candidateId");

-- AddForeignKey
ALTER TABLE "MiningRules" ADD CONSTRAINT "MiningRules_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DialogueSource" ADD CONSTRAINT "DialogueSource_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Candidate" ADD CONSTRAINT "Candidate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Candidate" ADD CONSTRAINT "Candidate_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "DialogueSource"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refinement" ADD CONSTRAINT "Refinement_candidateId_fkey" FOREIGN KEY ("candidateId") REFERENCES "Candidate"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refinement" ADD CONSTRAINT "Refinement_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refinement" ADD CONSTRAINT "Refinement_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Screening" ADD CONSTRAINT "Screening_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Screening" ADD CONSTRAINT "Screening_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScreeningCall" ADD CONSTRAINT "ScreeningCall_screeningId_fkey" FOREIGN KEY ("screeningId") REFERENCES "Screening"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScreeningCall" ADD CONSTRAINT "ScreeningCall_candidateId_fkey" FOREIGN KEY ("candidateId") REFERENCES "Candidate"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "DialogueSource"
  ADD CONSTRAINT "source_is_credited" CHECK ("credit" <> '' AND "licence" <> ''),
  ADD CONSTRAINT "removal_erases_the_turns" CHECK (("hash" IS NULL) = ("turns" IS NULL));

ALTER TABLE "Candidate"
  ADD CONSTRAINT "decision_has_a_time" CHECK (("status" = 'open') = ("decidedAt" IS NULL)),
  ADD CONSTRAINT "draft_follows_a_verdict" CHECK ("draft" IS NULL OR "hidden" IS TRUE);

ALTER TABLE "Refinement"
  ADD CONSTRAINT "only_a_lease_holds" CHECK ("holding" IS NOT FALSE AND ("state" = 'leased') = ("holding" IS NOT NULL)),
  ADD CONSTRAINT "refining_gives_a_pair" CHECK (("state" = 'refined') = ("pairId" IS NOT NULL)),
  ADD CONSTRAINT "answer_has_a_time" CHECK (("state" IN ('leased', 'lapsed')) = ("answeredAt" IS NULL));
