CREATE TYPE "Ending" AS ENUM ('userLeft', 'turnLimit', 'cutOff', 'empty', 'refused', 'goalQuoted');

CREATE TYPE "Speaker" AS ENUM ('user', 'target');

ALTER TABLE "Criterion" ADD COLUMN     "ofConversations" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Rating" ADD COLUMN     "conversationId" UUID,
ADD COLUMN     "verdictId" UUID;

ALTER TABLE "Task" ADD COLUMN     "conversationAnchorId" UUID,
ALTER COLUMN "revisionId" DROP NOT NULL;

CREATE TABLE "Scenario" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "content" JSONB NOT NULL,
    "modelWritten" BOOLEAN NOT NULL DEFAULT false,
    "active" BOOLEAN NOT NULL DEFAULT true,
    "position" SERIAL NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Scenario_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ConversationRun" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "targetId" UUID NOT NULL,
    "userModelId" UUID NOT NULL,
    "judgeId" UUID NOT NULL,
    "rubricIds" UUID[],
    "maxTokens" INTEGER NOT NULL,
    "temperature" DOUBLE PRECISION NOT NULL,
    "topP" DOUBLE PRECISION NOT NULL,
    "seed" INTEGER NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'running',
    "problem" JSONB,
    "heldBy" UUID,
    "heldUntil" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ConversationRun_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Conversation" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "scenarioId" UUID NOT NULL,
    "scenarioVersion" INTEGER NOT NULL,
    "content" JSONB NOT NULL,
    "sample" INTEGER NOT NULL,
    "ending" "Ending",

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ConversationTurn" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "speaker" "Speaker" NOT NULL,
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

    CONSTRAINT "ConversationTurn_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ConversationVerdict" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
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

    CONSTRAINT "ConversationVerdict_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ConversationSample" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "runIds" UUID[],
    "seed" INTEGER NOT NULL,
    "overlap" INTEGER NOT NULL,
    "population" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ConversationSample_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ConversationAnchor" (
    "id" UUID NOT NULL,
    "sampleId" UUID NOT NULL,
    "conversationId" UUID NOT NULL,
    "stratum" TEXT NOT NULL,
    "inclusionProbability" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ConversationAnchor_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Scenario_projectId_name_key" ON "Scenario"("projectId", "name");

CREATE INDEX "ConversationRun_status_idx" ON "ConversationRun"("status");

CREATE UNIQUE INDEX "ConversationRun_projectId_number_key" ON "ConversationRun"("projectId", "number");

CREATE UNIQUE INDEX "Conversation_runId_number_key" ON "Conversation"("runId", "number");

CREATE UNIQUE INDEX "Conversation_runId_scenarioId_sample_key" ON "Conversation"("runId", "scenarioId", "sample");

CREATE INDEX "ConversationTurn_runId_status_idx" ON "ConversationTurn"("runId", "status");

CREATE UNIQUE INDEX "ConversationTurn_conversationId_number_key" ON "ConversationTurn"("conversationId", "number");

CREATE INDEX "ConversationVerdict_runId_status_idx" ON "ConversationVerdict"("runId", "status");

CREATE UNIQUE INDEX "ConversationVerdict_conversationId_rubricId_key" ON "ConversationVerdict"("conversationId", "rubricId");

CREATE UNIQUE INDEX "ConversationSample_projectId_number_key" ON "ConversationSample"("projectId", "number");

CREATE UNIQUE INDEX "ConversationAnchor_sampleId_conversationId_key" ON "ConversationAnchor"("sampleId", "conversationId");

CREATE UNIQUE INDEX "Rating_verdictId_key" ON "Rating"("verdictId");

CREATE INDEX "Rating_conversationId_idx" ON "Rating"("conversationId");

CREATE UNIQUE INDEX "Task_conversationAnchorId_key" ON "Task"("conversationAnchorId");

ALTER TABLE "Scenario" ADD CONSTRAINT "Scenario_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationRun" ADD CONSTRAINT "ConversationRun_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationRun" ADD CONSTRAINT "ConversationRun_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationRun" ADD CONSTRAINT "ConversationRun_userModelId_fkey" FOREIGN KEY ("userModelId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationRun" ADD CONSTRAINT "ConversationRun_judgeId_fkey" FOREIGN KEY ("judgeId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_runId_fkey" FOREIGN KEY ("runId") REFERENCES "ConversationRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_scenarioId_fkey" FOREIGN KEY ("scenarioId") REFERENCES "Scenario"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationTurn" ADD CONSTRAINT "ConversationTurn_runId_fkey" FOREIGN KEY ("runId") REFERENCES "ConversationRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationTurn" ADD CONSTRAINT "ConversationTurn_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationVerdict" ADD CONSTRAINT "ConversationVerdict_runId_fkey" FOREIGN KEY ("runId") REFERENCES "ConversationRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationVerdict" ADD CONSTRAINT "ConversationVerdict_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationVerdict" ADD CONSTRAINT "ConversationVerdict_rubricId_fkey" FOREIGN KEY ("rubricId") REFERENCES "Rubric"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationSample" ADD CONSTRAINT "ConversationSample_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationAnchor" ADD CONSTRAINT "ConversationAnchor_sampleId_fkey" FOREIGN KEY ("sampleId") REFERENCES "ConversationSample"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ConversationAnchor" ADD CONSTRAINT "ConversationAnchor_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Rating" ADD CONSTRAINT "Rating_verdictId_fkey" FOREIGN KEY ("verdictId") REFERENCES "ConversationVerdict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Task" ADD CONSTRAINT "Task_conversationAnchorId_fkey" FOREIGN KEY ("conversationAnchorId") REFERENCES "ConversationAnchor"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Criterion" ADD CONSTRAINT "conversations_have_no_phenomena"
  CHECK (NOT "ofConversations" OR coalesce(cardinality("phenomena"), 0) = 0);
CREATE TRIGGER subject_is_fixed BEFORE UPDATE OF "ofConversations" ON "Criterion"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

ALTER TABLE "Task"
  DROP CONSTRAINT "task_names_its_subject",
  ADD CONSTRAINT "task_names_its_subject" CHECK (
    ("kind" = 'anchor')::int = num_nonnulls("anchorId", "conversationAnchorId")
    AND num_nonnulls("revisionId", "conversationAnchorId") = 1 AND ("kind" = 'verify' OR "attemptId" IS NULL));

ALTER TABLE "Rating"
  DROP CONSTRAINT "rating_has_one_origin",
  DROP CONSTRAINT "rating_names_its_output",
  ADD CONSTRAINT "rating_has_one_origin" CHECK (num_nonnulls("assignmentId", "judgeCallId", "verdictId", "setId") = 1),
  ADD CONSTRAINT "rating_names_its_output" CHECK (
    CASE WHEN "setId" IS NULL THEN num_nonnulls("outputId", "conversationId") = 1 AND "rubricId" IS NOT NULL
         ELSE "externalOutputId" IS NOT NULL END);

ALTER TABLE "ConversationTurn" ADD CONSTRAINT "speakers_take_turns"
  CHECK ("number" >= 1 AND ("speaker" = 'user') = ("number" % 2 = 1));

ALTER TABLE "ConversationAnchor" ADD CONSTRAINT "inclusion_is_a_probability"
  CHECK ("inclusionProbability" > 0 AND "inclusionProbability" <= 1);

CREATE TRIGGER scenario_is_frozen BEFORE DELETE OR UPDATE OF "content", "scenarioId", "scenarioVersion" ON "Conversation"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER ending_is_final BEFORE UPDATE OF "ending" ON "Conversation"
  FOR EACH ROW WHEN (OLD."ending" IS NOT NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER rubrics_are_frozen BEFORE UPDATE OF "rubricIds" ON "ConversationRun"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "ConversationSample"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "ConversationAnchor"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE FUNCTION check_conversation_is_whole() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM "Conversation" WHERE "id" = NEW."conversationId" AND "ending" IN ('userLeft', 'turnLimit')) THEN
    RAISE EXCEPTION 'only a whole conversation is scored';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER conversation_is_whole BEFORE INSERT ON "ConversationVerdict"
  FOR EACH ROW EXECUTE FUNCTION check_conversation_is_whole();
CREATE TRIGGER conversation_is_whole BEFORE INSERT ON "ConversationAnchor"
  FOR EACH ROW EXECUTE FUNCTION check_conversation_is_whole();

CREATE TRIGGER target_matches BEFORE INSERT OR UPDATE OF "targetId", "projectId" ON "ConversationRun"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('targetId');
CREATE TRIGGER user_model_matches BEFORE INSERT OR UPDATE OF "userModelId", "projectId" ON "ConversationRun"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('userModelId');
CREATE TRIGGER judge_matches BEFORE INSERT OR UPDATE OF "judgeId", "projectId" ON "ConversationRun"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('judgeId');
