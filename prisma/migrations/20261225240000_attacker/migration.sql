CREATE TYPE "DraftFate" AS ENUM ('unreadable', 'repeat', 'kept');

CREATE TABLE "Attack" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "attackerId" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "startedById" UUID NOT NULL,
    "language" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "maxTokens" INTEGER NOT NULL,
    "aim" JSONB NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Attack_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "AttackDraft" (
    "id" UUID NOT NULL,
    "attackId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "phenomenon" TEXT NOT NULL,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "fate" "DraftFate",
    "trap" TEXT,
    "revisionId" UUID,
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

    CONSTRAINT "AttackDraft_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "AttackAnswer" (
    "draftId" UUID NOT NULL,
    "attackId" UUID NOT NULL,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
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

    CONSTRAINT "AttackAnswer_pkey" PRIMARY KEY ("draftId")
);

CREATE INDEX "Attack_status_idx" ON "Attack"("status");

CREATE UNIQUE INDEX "Attack_projectId_number_key" ON "Attack"("projectId", "number");

CREATE INDEX "AttackDraft_revisionId_idx" ON "AttackDraft"("revisionId");

CREATE UNIQUE INDEX "AttackDraft_attackId_number_key" ON "AttackDraft"("attackId", "number");

CREATE INDEX "AttackAnswer_attackId_status_idx" ON "AttackAnswer"("attackId", "status");

ALTER TABLE "Attack" ADD CONSTRAINT "Attack_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Attack" ADD CONSTRAINT "Attack_attackerId_fkey" FOREIGN KEY ("attackerId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Attack" ADD CONSTRAINT "Attack_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Attack" ADD CONSTRAINT "Attack_startedById_fkey" FOREIGN KEY ("startedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AttackDraft" ADD CONSTRAINT "AttackDraft_attackId_fkey" FOREIGN KEY ("attackId") REFERENCES "Attack"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AttackDraft" ADD CONSTRAINT "AttackDraft_revisionId_fkey" FOREIGN KEY ("revisionId") REFERENCES "PairRevision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AttackAnswer" ADD CONSTRAINT "AttackAnswer_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "AttackDraft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AttackAnswer" ADD CONSTRAINT "AttackAnswer_attackId_fkey" FOREIGN KEY ("attackId") REFERENCES "Attack"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AttackDraft"
  ADD CONSTRAINT "every_answered_draft_has_a_fate" CHECK (("status" IN ('pending', 'failed')) = ("fate" IS NULL)),
  ADD CONSTRAINT "only_a_whole_draft_names_a_pair" CHECK (
    ("revisionId" IS NOT NULL) = coalesce("fate" <> 'unreadable', false) AND ("revisionId" IS NULL OR "status" = 'complete'));

ALTER TABLE "AttackAnswer" ADD CONSTRAINT "only_an_answer_has_a_choice"
  CHECK ("choice" IS NULL OR "status" IN ('complete', 'cutOff'));

CREATE TRIGGER attacker_matches BEFORE INSERT OR UPDATE OF "attackerId", "projectId" ON "Attack"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('attackerId');
CREATE TRIGGER target_matches BEFORE INSERT OR UPDATE OF "targetId", "projectId" ON "Attack"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('targetId');
