-- CreateEnum
CREATE TYPE "Role" AS ENUM ('annotator', 'linguist', 'admin');

-- CreateEnum
CREATE TYPE "LinkKind" AS ENUM ('owner', 'invite', 'reset');

-- CreateEnum
CREATE TYPE "PairSource" AS ENUM ('crowd', 'template', 'mined', 'attacker', 'import');

-- CreateEnum
CREATE TYPE "PairStatus" AS ENUM ('pending', 'disputed', 'accepted', 'rejected', 'gold');

-- CreateEnum
CREATE TYPE "Decider" AS ENUM ('validators', 'linguist', 'admin');

-- CreateEnum
CREATE TYPE "Split" AS ENUM ('train', 'validation', 'test');

-- CreateEnum
CREATE TYPE "RaterKind" AS ENUM ('human', 'judge');

-- CreateEnum
CREATE TYPE "EndpointKind" AS ENUM ('base', 'instruct', 'closed');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('running', 'paused', 'cancelled', 'finished');

-- CreateEnum
CREATE TYPE "Half" AS ENUM ('understanding', 'generation');

-- CreateEnum
CREATE TYPE "CallStatus" AS ENUM ('pending', 'complete', 'cutOff', 'empty', 'refused', 'failed');

-- CreateEnum
CREATE TYPE "TaskKind" AS ENUM ('validate', 'adjudicate', 'verify', 'anchor');

-- CreateEnum
CREATE TYPE "AssignmentState" AS ENUM ('leased', 'expired', 'skipped', 'submitted', 'undone');

-- CreateEnum
CREATE TYPE "ModelVerdict" AS ENUM ('waiting', 'fits', 'unfitting', 'unreadable', 'failed');

-- CreateTable
CREATE TABLE "User" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "sessionVersion" INTEGER NOT NULL DEFAULT 1,
    "disabledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "role" "Role" NOT NULL,
    "removedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("projectId","userId","role")
);

-- CreateTable
CREATE TABLE "AccessLink" (
    "id" UUID NOT NULL,
    "kind" "LinkKind" NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "projectId" UUID,
    "role" "Role",
    "userId" UUID,
    "maxUses" INTEGER NOT NULL DEFAULT 1,
    "uses" INTEGER NOT NULL DEFAULT 0,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "revokedAt" TIMESTAMPTZ(3),
    "createdById" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AccessLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" UUID NOT NULL,
    "projectId" UUID,
    "actorId" UUID,
    "action" TEXT NOT NULL,
    "details" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Pair" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "source" "PairSource" NOT NULL,
    "authorId" UUID,
    "modelWritten" BOOLEAN NOT NULL DEFAULT false,
    "externalId" TEXT,
    "originHash" TEXT NOT NULL,
    "status" "PairStatus" NOT NULL DEFAULT 'pending',
    "decidedBy" "Decider",
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Pair_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PairRevision" (
    "id" UUID NOT NULL,
    "pairId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "current" BOOLEAN DEFAULT true,
    "hash" TEXT NOT NULL,
    "context" TEXT NOT NULL,
    "prompt_for_understanding" TEXT,
    "options" TEXT[],
    "answer" INTEGER,
    "prompt_for_generation" TEXT,
    "reference" TEXT[],
    "phenomenon" TEXT[],
    "language" TEXT NOT NULL,
    "createdById" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PairRevision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Release" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReleaseItem" (
    "releaseId" UUID NOT NULL,
    "revisionId" UUID NOT NULL,
    "split" "Split" NOT NULL DEFAULT 'test',
    "validated" BOOLEAN NOT NULL,

    CONSTRAINT "ReleaseItem_pkey" PRIMARY KEY ("releaseId","revisionId")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "reviewers" INTEGER NOT NULL DEFAULT 2,
    "tieBreakers" INTEGER NOT NULL DEFAULT 1,
    "leaseMinutes" INTEGER NOT NULL DEFAULT 20,
    "passScore" INTEGER NOT NULL DEFAULT 4,
    "trustBar" DOUBLE PRECISION NOT NULL DEFAULT 0.7,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Phenomenon" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "guideline" TEXT NOT NULL,
    "example" JSONB,
    "offered" BOOLEAN NOT NULL DEFAULT true,
    "position" SERIAL NOT NULL,

    CONSTRAINT "Phenomenon_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Criterion" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "phenomena" TEXT[],
    "active" BOOLEAN NOT NULL DEFAULT true,
    "position" SERIAL NOT NULL,

    CONSTRAINT "Criterion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rubric" (
    "id" UUID NOT NULL,
    "criterionId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "question" TEXT NOT NULL,
    "levels" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Rubric_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AnchorSample" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "seed" INTEGER NOT NULL,
    "overlap" INTEGER NOT NULL,
    "population" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AnchorSample_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AnchorSampleRun" (
    "sampleId" UUID NOT NULL,
    "runId" UUID NOT NULL,

    CONSTRAINT "AnchorSampleRun_pkey" PRIMARY KEY ("sampleId","runId")
);

-- CreateTable
CREATE TABLE "Anchor" (
    "id" UUID NOT NULL,
    "sampleId" UUID NOT NULL,
    "outputId" UUID NOT NULL,
    "stratum" TEXT NOT NULL,
    "inclusionProbability" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Anchor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RatingSet" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "scaleMin" INTEGER NOT NULL,
    "scaleMax" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RatingSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rating" (
    "id" BIGSERIAL NOT NULL,
    "criterion" TEXT NOT NULL,
    "rubricVersion" TEXT,
    "rater" TEXT NOT NULL,
    "raterKind" "RaterKind" NOT NULL,
    "score" DOUBLE PRECISION,
    "blind" BOOLEAN,
    "outputId" UUID,
    "rubricId" UUID,
    "judgeCallId" UUID,
    "assignmentId" UUID,
    "anchorId" UUID,
    "setId" UUID,
    "externalOutputId" TEXT,
    "externalItemId" TEXT,
    "externalSystem" TEXT,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Endpoint" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "baseUrl" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "encryptedKey" TEXT,
    "family" TEXT NOT NULL,
    "kind" "EndpointKind" NOT NULL,
    "concurrency" INTEGER NOT NULL DEFAULT 4,
    "requestsPerMinute" INTEGER,
    "nextCallAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Endpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "releaseId" UUID NOT NULL,
    "endpointId" UUID NOT NULL,
    "judgeId" UUID,
    "strategy" TEXT NOT NULL DEFAULT 'plain',
    "maxTokens" INTEGER NOT NULL,
    "temperature" DOUBLE PRECISION NOT NULL,
    "topP" DOUBLE PRECISION NOT NULL,
    "seed" INTEGER NOT NULL,
    "useCache" BOOLEAN NOT NULL DEFAULT true,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunRubric" (
    "runId" UUID NOT NULL,
    "rubricId" UUID NOT NULL,
    "phenomena" TEXT[],

    CONSTRAINT "RunRubric_pkey" PRIMARY KEY ("runId","rubricId")
);

-- CreateTable
CREATE TABLE "Output" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "revisionId" UUID NOT NULL,
    "half" "Half" NOT NULL,
    "sample" INTEGER NOT NULL DEFAULT 0,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "rotation" INTEGER,
    "choice" INTEGER,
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

    CONSTRAINT "Output_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JudgeCall" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "outputId" UUID NOT NULL,
    "rubricId" UUID NOT NULL,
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

    CONSTRAINT "JudgeCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CachedReply" (
    "projectId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "reply" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CachedReply_pkey" PRIMARY KEY ("projectId","key")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "kind" "TaskKind" NOT NULL,
    "position" SERIAL NOT NULL,
    "revisionId" UUID NOT NULL,
    "attemptId" UUID,
    "anchorId" UUID,
    "barred" UUID[],
    "needed" INTEGER NOT NULL,
    "taken" INTEGER NOT NULL DEFAULT 0,
    "answered" INTEGER NOT NULL DEFAULT 0,
    "open" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Assignment" (
    "id" UUID NOT NULL,
    "taskId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "state" "AssignmentState" NOT NULL DEFAULT 'leased',
    "blindAnswer" INTEGER,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "counted" BOOLEAN NOT NULL DEFAULT false,
    "leasedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "submittedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Vote" (
    "assignmentId" UUID NOT NULL,
    "natural" BOOLEAN NOT NULL,
    "halvesMatch" BOOLEAN,
    "comment" TEXT NOT NULL,

    CONSTRAINT "Vote_pkey" PRIMARY KEY ("assignmentId")
);

-- CreateTable
CREATE TABLE "Adjudication" (
    "assignmentId" UUID NOT NULL,
    "accept" BOOLEAN NOT NULL,
    "comment" TEXT NOT NULL,

    CONSTRAINT "Adjudication_pkey" PRIMARY KEY ("assignmentId")
);

-- CreateTable
CREATE TABLE "Verification" (
    "assignmentId" UUID NOT NULL,
    "fits" BOOLEAN NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("assignmentId")
);

-- CreateTable
CREATE TABLE "Round" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "endpointId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "triesPerSituation" INTEGER NOT NULL,
    "closedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" UUID NOT NULL,
    "roundId" UUID NOT NULL,
    "revisionId" UUID NOT NULL,
    "writerId" UUID NOT NULL,
    "reply" TEXT NOT NULL,
    "replyHash" TEXT NOT NULL,
    "modelVerdict" "ModelVerdict" NOT NULL DEFAULT 'waiting',
    "sent" TEXT,
    "received" TEXT,
    "confirmed" BOOLEAN,
    "askedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "AccessLink_tokenHash_key" ON "AccessLink"("tokenHash");

-- CreateIndex
CREATE INDEX "AccessLink_projectId_idx" ON "AccessLink"("projectId");

-- CreateIndex
CREATE INDEX "AuditEvent_projectId_createdAt_idx" ON "AuditEvent"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "Pair_projectId_status_position_idx" ON "Pair"("projectId", "status", "position");

-- CreateIndex
CREATE INDEX "Pair_projectId_position_idx" ON "Pair"("projectId", "position");

-- CreateIndex
CREATE INDEX "Pair_authorId_idx" ON "Pair"("authorId");

-- CreateIndex
CREATE UNIQUE INDEX "Pair_projectId_originHash_key" ON "Pair"("projectId", "originHash");

-- CreateIndex
CREATE UNIQUE INDEX "PairRevision_pairId_number_key" ON "PairRevision"("pairId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "PairRevision_pairId_current_key" ON "PairRevision"("pairId", "current");

-- CreateIndex
CREATE UNIQUE INDEX "Release_projectId_name_key" ON "Release"("projectId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Phenomenon_projectId_name_key" ON "Phenomenon"("projectId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Criterion_projectId_name_key" ON "Criterion"("projectId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Rubric_criterionId_version_key" ON "Rubric"("criterionId", "version");

-- CreateIndex
CREATE UNIQUE INDEX "AnchorSample_projectId_number_key" ON "AnchorSample"("projectId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Anchor_sampleId_outputId_key" ON "Anchor"("sampleId", "outputId");

-- CreateIndex
CREATE UNIQUE INDEX "RatingSet_projectId_hash_key" ON "RatingSet"("projectId", "hash");

-- CreateIndex
CREATE UNIQUE INDEX "Rating_judgeCallId_key" ON "Rating"("judgeCallId");

-- CreateIndex
CREATE INDEX "Rating_outputId_idx" ON "Rating"("outputId");

-- CreateIndex
CREATE INDEX "Rating_anchorId_idx" ON "Rating"("anchorId");

-- CreateIndex
CREATE INDEX "Rating_setId_idx" ON "Rating"("setId");

-- CreateIndex
CREATE UNIQUE INDEX "Rating_assignmentId_rubricId_key" ON "Rating"("assignmentId", "rubricId");

-- CreateIndex
CREATE UNIQUE INDEX "Endpoint_name_key" ON "Endpoint"("name");

-- CreateIndex
CREATE INDEX "Run_status_idx" ON "Run"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Run_projectId_number_key" ON "Run"("projectId", "number");

-- CreateIndex
CREATE INDEX "Output_runId_status_idx" ON "Output"("runId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "Output_runId_revisionId_half_sample_key" ON "Output"("runId", "revisionId", "half", "sample");

-- CreateIndex
CREATE INDEX "JudgeCall_runId_status_idx" ON "JudgeCall"("runId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "JudgeCall_outputId_rubricId_key" ON "JudgeCall"("outputId", "rubricId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_attemptId_key" ON "Task"("attemptId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_anchorId_key" ON "Task"("anchorId");

-- CreateIndex
CREATE INDEX "Task_projectId_kind_open_position_idx" ON "Task"("projectId", "kind", "open", "position");

-- CreateIndex
CREATE INDEX "Task_revisionId_idx" ON "Task"("revisionId");

-- CreateIndex
CREATE INDEX "Assignment_userId_state_idx" ON "Assignment"("userId", "state");

-- CreateIndex
CREATE INDEX "Assignment_state_expiresAt_idx" ON "Assignment"("state", "expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Assignment_taskId_userId_key" ON "Assignment"("taskId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Round_projectId_name_key" ON "Round"("projectId", "name");

-- CreateIndex
CREATE INDEX "Attempt_roundId_writerId_idx" ON "Attempt"("roundId", "writerId");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_roundId_revisionId_replyHash_key" ON "Attempt"("roundId", "revisionId", "replyHash");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_createdById_fkey" FOREIGN KEY ("createdById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pair" ADD CONSTRAINT "Pair_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pair" ADD CONSTRAINT "Pair_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairRevision" ADD CONSTRAINT "PairRevision_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairRevision" ADD CONSTRAINT "PairRevision_createdById_fkey" FOREIGN KEY ("createdById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReleaseItem" ADD CONSTRAINT "ReleaseItem_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReleaseItem" ADD CONSTRAINT "ReleaseItem_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Phenomenon" ADD CONSTRAINT "Phenomenon_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Criterion" ADD CONSTRAINT "Criterion_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rubric" ADD CONSTRAINT "Rubric_criterionId_fkey" FOREIGN KEY ("criterionId") REFERENCES "Criterion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnchorSample" ADD CONSTRAINT "AnchorSample_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnchorSampleRun" ADD CONSTRAINT "AnchorSampleRun_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "AnchorSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnchorSampleRun" ADD CONSTRAINT "AnchorSampleRun_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Anchor" ADD CONSTRAINT "Anchor_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "AnchorSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Anchor" ADD CONSTRAINT "Anchor_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingSet" ADD CONSTRAINT "RatingSet_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_rubricId_fkey" FOREIGN KEY ("rubricId") REFERENCES "Rubric"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_judgeCallId_fkey" FOREIGN KEY ("judgeCallId") REFERENCES "JudgeCall"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_anchorId_fkey" FOREIGN KEY ("anchorId") REFERENCES "Anchor"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_setId_fkey" FOREIGN KEY ("setId") REFERENCES "RatingSet"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_releaseId_fkey" FOREIGN KEY ("releaseId") REFERENCES "Release"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_judgeId_fkey" FOREIGN KEY ("judgeId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunRubric" ADD CONSTRAINT "RunRubric_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunRubric" ADD CONSTRAINT "RunRubric_rubricId_fkey" FOREIGN KEY ("rubricId") REFERENCES "Rubric"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Output" ADD CONSTRAINT "Output_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Output" ADD CONSTRAINT "Output_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JudgeCall" ADD CONSTRAINT "JudgeCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JudgeCall" ADD CONSTRAINT "JudgeCall_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JudgeCall" ADD CONSTRAINT "JudgeCall_rubricId_fkey" FOREIGN KEY ("rubricId") REFERENCES "Rubric"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CachedReply" ADD CONSTRAINT "CachedReply_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_anchorId_fkey" FOREIGN KEY ("anchorId") REFERENCES "Anchor"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Vote" ADD CONSTRAINT "Vote_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Adjudication" ADD CONSTRAINT "Adjudication_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verification" ADD CONSTRAINT "Verification_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_writerId_fkey" FOREIGN KEY ("writerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
