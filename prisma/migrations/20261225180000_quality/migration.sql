CREATE TYPE "GoldUse" AS ENUM ('hidden', 'attention', 'practice', 'qualification');

CREATE TYPE "StandingState" AS ENUM ('active', 'paused', 'rejected');

CREATE TYPE "FlagKind" AS ENUM ('tooFast', 'sameAnswer', 'pasted', 'nearDuplicate', 'givesKeyAway');

CREATE TYPE "ReportReason" AS ENUM ('offensive', 'broken');

CREATE TYPE "Fault" AS ENUM ('wording', 'severalAnswers', 'keyGivenAway', 'replyUnfitting', 'nonsense');

DROP INDEX "Assignment_taskId_userId_key";

ALTER TABLE "PairRevision" ADD COLUMN     "fingerprint" INTEGER[];

ALTER TABLE "Task" ADD COLUMN     "goldId" UUID,
ADD COLUMN     "withheld" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Assignment" ADD COLUMN     "correct" BOOLEAN,
ADD COLUMN     "current" BOOLEAN DEFAULT true,
ADD COLUMN     "milliseconds" INTEGER,
ADD COLUMN     "setAside" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Vote" ADD COLUMN     "fault" "Fault";

CREATE TABLE "QualityRules" (
    "projectId" UUID NOT NULL,
    "enforced" BOOLEAN NOT NULL,
    "goldPercent" INTEGER NOT NULL,
    "goldBar" DOUBLE PRECISION NOT NULL,
    "acceptanceBar" DOUBLE PRECISION NOT NULL,
    "flaggedBar" DOUBLE PRECISION NOT NULL,
    "attentionFails" INTEGER NOT NULL,
    "wordsPerMinute" INTEGER NOT NULL,

    CONSTRAINT "QualityRules_pkey" PRIMARY KEY ("projectId")
);

CREATE TABLE "Gold" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "revisionId" UUID NOT NULL,
    "kind" "TaskKind" NOT NULL,
    "use" "GoldUse" NOT NULL,
    "good" BOOLEAN NOT NULL,
    "explanation" TEXT NOT NULL,
    "derived" BOOLEAN NOT NULL DEFAULT false,
    "position" SERIAL NOT NULL,
    "retiredAt" TIMESTAMPTZ(3),

    CONSTRAINT "Gold_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Standing" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "state" "StandingState" NOT NULL,
    "rule" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "changedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("projectId","userId")
);

CREATE TABLE "Flag" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "kind" "FlagKind" NOT NULL,
    "evidence" JSONB NOT NULL,
    "assignmentId" UUID,
    "revisionId" UUID,
    "originalId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Flag_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ItemReport" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "reporterId" UUID NOT NULL,
    "revisionId" UUID NOT NULL,
    "taskId" UUID,
    "reply" TEXT,
    "reason" "ReportReason" NOT NULL,
    "comment" TEXT NOT NULL,
    "upheld" BOOLEAN,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ItemReport_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Gold_revisionId_key" ON "Gold"("revisionId");

CREATE INDEX "Gold_projectId_kind_idx" ON "Gold"("projectId", "kind");

CREATE INDEX "Flag_projectId_userId_idx" ON "Flag"("projectId", "userId");

CREATE INDEX "Flag_assignmentId_idx" ON "Flag"("assignmentId");

CREATE INDEX "Flag_revisionId_idx" ON "Flag"("revisionId");

CREATE INDEX "ItemReport_projectId_upheld_idx" ON "ItemReport"("projectId", "upheld");

CREATE INDEX "PairRevision_fingerprint_idx" ON "PairRevision" USING GIN ("fingerprint");

CREATE UNIQUE INDEX "Task_goldId_key" ON "Task"("goldId");

CREATE UNIQUE INDEX "Assignment_taskId_userId_current_key" ON "Assignment"("taskId", "userId", "current");

ALTER TABLE "QualityRules" ADD CONSTRAINT "QualityRules_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Gold" ADD CONSTRAINT "Gold_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Gold" ADD CONSTRAINT "Gold_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Standing" ADD CONSTRAINT "Standing_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Standing" ADD CONSTRAINT "Standing_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Flag" ADD CONSTRAINT "Flag_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Flag" ADD CONSTRAINT "Flag_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Flag" ADD CONSTRAINT "Flag_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Flag" ADD CONSTRAINT "Flag_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Flag" ADD CONSTRAINT "Flag_originalId_fkey" FOREIGN KEY ("originalId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ItemReport" ADD CONSTRAINT "ItemReport_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ItemReport" ADD CONSTRAINT "ItemReport_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ItemReport" ADD CONSTRAINT "ItemReport_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ItemReport" ADD CONSTRAINT "ItemReport_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Task" ADD CONSTRAINT "Task_goldId_fkey" FOREIGN KEY ("goldId") REFERENCES "Gold"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Assignment"
  DROP CONSTRAINT "only_submitted_work_counts",
  ADD CONSTRAINT "only_submitted_work_counts" CHECK (
    ("state" IN ('submitted', 'undone')) = ("submittedAt" IS NOT NULL)
    AND ("state" = 'submitted' OR NOT ("counted" OR "setAside")) AND NOT ("counted" AND "setAside")),
  ADD CONSTRAINT "only_undone_work_is_not_current"
    CHECK ("current" IS NOT FALSE AND ("state" = 'undone') = ("current" IS NULL));

ALTER TABLE "Gold" ADD CONSTRAINT "gold_suits_its_task"
  CHECK ("kind" = 'validate' OR ("kind" = 'verify' AND "use" <> 'attention'));

ALTER TABLE "Flag" ADD CONSTRAINT "flag_names_its_work" CHECK (num_nonnulls("assignmentId", "revisionId") = 1);
