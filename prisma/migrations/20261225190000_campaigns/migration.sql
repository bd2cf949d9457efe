CREATE TYPE "CampaignState" AS ENUM ('open', 'paused', 'closed');

CREATE TYPE "CampaignEntry" AS ENUM ('invite', 'link', 'prolific');

ALTER TABLE "AccessLink" ADD COLUMN     "campaignId" UUID;

ALTER TABLE "Attempt" ADD COLUMN     "participantId" UUID;

ALTER TABLE "Assignment" ADD COLUMN     "participantId" UUID;

CREATE TABLE "Campaign" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "state" "CampaignState" NOT NULL DEFAULT 'open',
    "entry" "CampaignEntry" NOT NULL,
    "code" TEXT NOT NULL,
    "completionCode" TEXT,
    "screenedOutCode" TEXT,
    "consent" TEXT NOT NULL,
    "languages" TEXT[],
    "practiceItems" INTEGER NOT NULL,
    "testItems" INTEGER NOT NULL,
    "passMark" DOUBLE PRECISION NOT NULL,
    "places" INTEGER,
    "writeCap" INTEGER NOT NULL,
    "validateCap" INTEGER NOT NULL,
    "tryCap" INTEGER NOT NULL,
    "verifyCap" INTEGER NOT NULL,
    "currency" TEXT NOT NULL,
    "writeCents" INTEGER NOT NULL,
    "validateCents" INTEGER NOT NULL,
    "tryCents" INTEGER NOT NULL,
    "verifyCents" INTEGER NOT NULL,
    "foolCents" INTEGER NOT NULL,
    "baseCents" INTEGER NOT NULL,
    "budgetCents" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Campaign_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "CampaignTarget" (
    "campaignId" UUID NOT NULL,
    "phenomenon" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "pairs" INTEGER NOT NULL,

    CONSTRAINT "CampaignTarget_pkey" PRIMARY KEY ("campaignId","phenomenon","language")
);

CREATE TABLE "Participant" (
    "id" UUID NOT NULL,
    "campaignId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "guest" BOOLEAN NOT NULL,
    "prolificPid" TEXT,
    "studyId" TEXT,
    "sessionId" TEXT,
    "browserHash" TEXT,
    "languages" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "consentedAt" TIMESTAMPTZ(3),
    "qualified" BOOLEAN,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Brief" (
    "id" UUID NOT NULL,
    "participantId" UUID NOT NULL,
    "phenomenon" TEXT,
    "language" TEXT NOT NULL,
    "pairId" UUID,
    "milliseconds" INTEGER,
    "askedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Brief_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "TrainingAnswer" (
    "goldId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "blindAnswer" INTEGER NOT NULL,
    "correct" BOOLEAN,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TrainingAnswer_pkey" PRIMARY KEY ("userId","goldId")
);

CREATE TABLE "Guidelines" (
    "projectId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Guidelines_pkey" PRIMARY KEY ("projectId","version")
);

CREATE TABLE "GuidelinesReading" (
    "projectId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "userId" UUID NOT NULL,
    "readAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "GuidelinesReading_pkey" PRIMARY KEY ("userId","projectId","version")
);

CREATE TABLE "Payout" (
    "id" UUID NOT NULL,
    "campaignId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "cancelledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Payout_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "PayoutLine" (
    "payoutId" UUID NOT NULL,
    "participantId" UUID NOT NULL,
    "cents" INTEGER NOT NULL,

    CONSTRAINT "PayoutLine_pkey" PRIMARY KEY ("payoutId","participantId")
);

CREATE UNIQUE INDEX "Campaign_code_key" ON "Campaign"("code");

CREATE UNIQUE INDEX "Campaign_projectId_name_key" ON "Campaign"("projectId", "name");

CREATE INDEX "Participant_userId_joinedAt_idx" ON "Participant"("userId", "joinedAt");

CREATE UNIQUE INDEX "Participant_campaignId_userId_key" ON "Participant"("campaignId", "userId");

CREATE UNIQUE INDEX "Participant_campaignId_prolificPid_key" ON "Participant"("campaignId", "prolificPid");

CREATE UNIQUE INDEX "Brief_pairId_key" ON "Brief"("pairId");

CREATE INDEX "Brief_participantId_idx" ON "Brief"("participantId");

CREATE UNIQUE INDEX "Payout_campaignId_number_key" ON "Payout"("campaignId", "number");

CREATE INDEX "PayoutLine_participantId_idx" ON "PayoutLine"("participantId");

CREATE INDEX "Attempt_participantId_idx" ON "Attempt"("participantId");

CREATE INDEX "Assignment_participantId_idx" ON "Assignment"("participantId");

ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Campaign" ADD CONSTRAINT "Campaign_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "CampaignTarget" ADD CONSTRAINT "CampaignTarget_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Participant" ADD CONSTRAINT "Participant_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Participant" ADD CONSTRAINT "Participant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Brief" ADD CONSTRAINT "Brief_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Brief" ADD CONSTRAINT "Brief_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "TrainingAnswer" ADD CONSTRAINT "TrainingAnswer_goldId_fkey" FOREIGN KEY ("goldId") REFERENCES "Gold"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "TrainingAnswer" ADD CONSTRAINT "TrainingAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Guidelines" ADD CONSTRAINT "Guidelines_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "GuidelinesReading" ADD CONSTRAINT "GuidelinesReading_projectId_version_fkey" FOREIGN KEY ("projectId", "version") REFERENCES "Guidelines"("projectId", "version") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "GuidelinesReading" ADD CONSTRAINT "GuidelinesReading_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Payout" ADD CONSTRAINT "Payout_campaignId_fkey" FOREIGN KEY ("campaignId") REFERENCES "Campaign"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "PayoutLine" ADD CONSTRAINT "PayoutLine_payoutId_fkey" FOREIGN KEY ("payoutId") REFERENCES "Payout"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "PayoutLine" ADD CONSTRAINT "PayoutLine_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "PayoutLine" ADD CONSTRAINT "payment_is_positive" CHECK ("cents" > 0);

ALTER TABLE "Participant" ADD CONSTRAINT "consent_comes_first" CHECK ("qualified" IS NULL OR "consentedAt" IS NOT NULL);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "PayoutLine" FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "Guidelines" FOR EACH ROW EXECUTE FUNCTION refuse_change();

ALTER TABLE "User" ADD COLUMN "anonymisedAt" TIMESTAMPTZ(3);

ALTER TABLE "Participant" ADD COLUMN "prolificHash" TEXT;
CREATE INDEX "Participant_prolificHash_idx" ON "Participant"("prolificHash");

ALTER TABLE "Payout" ADD COLUMN "exportedAt" TIMESTAMPTZ(3);

ALTER TABLE "Gold" ADD COLUMN "barred" UUID[];
