-- CreateEnum
CREATE TYPE "TrialKind" AS ENUM ('tuning', 'untouched', 'askAgain', 'bothOrders');

-- AlterTable
ALTER TABLE "Rubric" ADD COLUMN     "draftId" UUID;

-- CreateTable
CREATE TABLE "TuningSplit" (
    "sampleId" UUID NOT NULL,
    "seed" INTEGER NOT NULL,
    "share" DOUBLE PRECISION NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TuningSplit_pkey" PRIMARY KEY ("sampleId")
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" UUID NOT NULL,
    "sampleId" UUID NOT NULL,
    "criterionId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "levels" JSONB NOT NULL,
    "instructions" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DraftExample" (
    "draftId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "outputId" UUID,
    "context" TEXT NOT NULL,
    "task" TEXT NOT NULL,
    "reply" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "DraftExample_pkey" PRIMARY KEY ("draftId","position")
);

-- CreateTable
CREATE TABLE "Trial" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "sampleId" UUID NOT NULL,
    "rubricId" UUID NOT NULL,
    "kind" "TrialKind" NOT NULL,
    "number" INTEGER NOT NULL,
    "judgeId" UUID NOT NULL,
    "draftId" UUID,
    "seed" INTEGER,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Trial_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrialCall" (
    "id" UUID NOT NULL,
    "trialId" UUID NOT NULL,
    "outputId" UUID NOT NULL,
    "secondOutputId" UUID,
    "status" "CallStatus" NOT NULL DEFAULT 'pending',
    "verdict" INTEGER,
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

    CONSTRAINT "TrialCall_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Draft_sampleId_criterionId_number_key" ON "Draft"("sampleId", "criterionId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Draft_sampleId_criterionId_hash_key" ON "Draft"("sampleId", "criterionId", "hash");

-- CreateIndex
CREATE INDEX "Trial_status_idx" ON "Trial"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Trial_sampleId_rubricId_kind_number_key" ON "Trial"("sampleId", "rubricId", "kind", "number");

-- CreateIndex
CREATE INDEX "TrialCall_trialId_status_idx" ON "TrialCall"("trialId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "TrialCall_trialId_outputId_key" ON "TrialCall"("trialId", "outputId");

-- AddForeignKey
ALTER TABLE "Rubric" ADD CONSTRAINT "Rubric_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TuningSplit" ADD CONSTRAINT "TuningSplit_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "AnchorSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "TuningSplit"("sampleId") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_criterionId_fkey" FOREIGN KEY ("criterionId") REFERENCES "Criterion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftExample" ADD CONSTRAINT "DraftExample_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftExample" ADD CONSTRAINT "DraftExample_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "AnchorSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_rubricId_fkey" FOREIGN KEY ("rubricId") REFERENCES "Rubric"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_judgeId_fkey" FOREIGN KEY ("judgeId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrialCall" ADD CONSTRAINT "TrialCall_trialId_fkey" FOREIGN KEY ("trialId") REFERENCES "Trial"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrialCall" ADD CONSTRAINT "TrialCall_outputId_fkey" FOREIGN KEY ("outputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrialCall" ADD CONSTRAINT "TrialCall_secondOutputId_fkey" FOREIGN KEY ("secondOutputId") REFERENCES "Output"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The rules that Prisma's schema language cannot state.

ALTER TABLE "TuningSplit" ADD CONSTRAINT "split_leaves_both_sides" CHECK ("share" > 0 AND "share" < 1);

ALTER TABLE "DraftExample" ADD CONSTRAINT "example_is_on_the_rubric" CHECK ("score" BETWEEN 1 AND 5);

ALTER TABLE "Trial" ADD CONSTRAINT "trial_has_a_draft_or_a_seed" CHECK (
  ("kind" IN ('tuning', 'untouched')) = ("draftId" IS NOT NULL) AND num_nonnulls("draftId", "seed") = 1);

ALTER TABLE "TrialCall"
  ADD CONSTRAINT "only_a_whole_reply_has_a_verdict" CHECK ("verdict" IS NULL OR "status" = 'complete'),
  ADD CONSTRAINT "verdict_is_a_score_or_a_position"
    CHECK ("verdict" BETWEEN 1 AND CASE WHEN "secondOutputId" IS NULL THEN 5 ELSE 2 END),
  ADD CONSTRAINT "two_replies_differ" CHECK ("secondOutputId" <> "outputId");

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "TuningSplit"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "Draft"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "DraftExample"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- No look at the untouched split can be taken back.
CREATE TRIGGER subject_is_fixed BEFORE DELETE OR UPDATE OF "projectId", "sampleId", "rubricId", "kind", "number",
  "judgeId", "draftId", "seed" ON "Trial"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER answer_is_frozen BEFORE UPDATE OR DELETE ON "TrialCall"
  FOR EACH ROW WHEN (OLD."status" NOT IN ('pending', 'failed')) EXECUTE FUNCTION refuse_change();

CREATE TRIGGER judge_matches BEFORE INSERT ON "Trial"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('judgeId');

-- Nothing from the untouched side becomes an example, or is shown as a tuning reply.

CREATE FUNCTION is_tuning_trial(trial uuid) RETURNS boolean LANGUAGE sql STABLE
  RETURN EXISTS (SELECT FROM "Trial" WHERE "id" = trial AND "kind" = 'tuning');

CREATE FUNCTION check_output_is_for_tuning() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId"
                   JOIN "TuningPair" t ON t."pairId" = p."pairId" WHERE o."id" = NEW."outputId") THEN
    RAISE EXCEPTION 'an untouched reply cannot be used for tuning';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER output_is_for_tuning BEFORE INSERT ON "DraftExample"
  FOR EACH ROW WHEN (NEW."outputId" IS NOT NULL) EXECUTE FUNCTION check_output_is_for_tuning();
CREATE TRIGGER output_is_for_tuning BEFORE INSERT OR UPDATE OF "trialId", "outputId" ON "TrialCall"
  FOR EACH ROW WHEN (is_tuning_trial(NEW."trialId")) EXECUTE FUNCTION check_output_is_for_tuning();
