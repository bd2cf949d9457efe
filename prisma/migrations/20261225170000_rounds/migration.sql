CREATE TYPE "RoundMode" AS ENUM ('unfitting', 'fitting', 'question');

ALTER TYPE "ModelVerdict" RENAME VALUE 'fits' TO 'fooled';
ALTER TYPE "ModelVerdict" RENAME VALUE 'unfitting' TO 'caught';

CREATE TABLE "RoundModel" (
    "roundId" UUID NOT NULL,
    "endpointId" UUID NOT NULL,

    CONSTRAINT "RoundModel_pkey" PRIMARY KEY ("roundId","endpointId")
);

CREATE TABLE "Control" (
    "taskId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "options" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "answer" INTEGER,
    "fits" BOOLEAN NOT NULL,
    "sourcePairId" UUID,

    CONSTRAINT "Control_pkey" PRIMARY KEY ("taskId")
);

DROP INDEX "Attempt_roundId_revisionId_replyHash_key";
ALTER TABLE "Attempt" RENAME COLUMN "reply" TO "text";
ALTER TABLE "Attempt" RENAME COLUMN "replyHash" TO "hash";
ALTER TABLE "Attempt"
  ADD COLUMN "endpointId" UUID,
  ADD COLUMN "options" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "answer" INTEGER,
  ADD COLUMN "explanation" TEXT NOT NULL DEFAULT '',
  ADD COLUMN "modelChoice" INTEGER,
  ADD COLUMN "confidence" DOUBLE PRECISION,
  ADD COLUMN "controlId" UUID,
  ADD COLUMN "pairId" UUID;

INSERT INTO "RoundModel" SELECT "id", "endpointId" FROM "Round";
UPDATE "Attempt" a SET "endpointId" = r."endpointId" FROM "Round" r WHERE r."id" = a."roundId";
ALTER TABLE "Attempt" ALTER COLUMN "endpointId" SET NOT NULL;

DROP TRIGGER endpoint_matches ON "Round";
ALTER TABLE "Round"
  DROP COLUMN "endpointId",
  ADD COLUMN "mode" "RoundMode" NOT NULL DEFAULT 'unfitting',
  ADD COLUMN "triesPerPerson" INTEGER,
  ADD COLUMN "triesInAll" INTEGER;

CREATE UNIQUE INDEX "Control_hash_key" ON "Control"("hash");
CREATE INDEX "Control_sourcePairId_idx" ON "Control"("sourcePairId");
CREATE UNIQUE INDEX "Attempt_pairId_key" ON "Attempt"("pairId");
CREATE INDEX "Attempt_revisionId_hash_idx" ON "Attempt"("revisionId", "hash");
CREATE INDEX "Attempt_writerId_idx" ON "Attempt"("writerId");
CREATE UNIQUE INDEX "Attempt_roundId_revisionId_hash_key" ON "Attempt"("roundId", "revisionId", "hash");
ALTER TABLE "RoundModel" ADD CONSTRAINT "RoundModel_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "RoundModel" ADD CONSTRAINT "RoundModel_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "Endpoint"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_roundId_endpointId_fkey" FOREIGN KEY ("roundId", "endpointId") REFERENCES "RoundModel"("roundId", "endpointId") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_controlId_fkey" FOREIGN KEY ("controlId") REFERENCES "Control"("taskId") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_pairId_fkey" FOREIGN KEY ("pairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Control" ADD CONSTRAINT "Control_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Control" ADD CONSTRAINT "Control_sourcePairId_fkey" FOREIGN KEY ("sourcePairId") REFERENCES "Pair"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Round" ADD CONSTRAINT "round_allows_a_try"
  CHECK ("triesPerSituation" > 0 AND "triesPerPerson" > 0 AND "triesInAll" > 0);

ALTER TABLE "Attempt"
  ADD CONSTRAINT "question_has_a_key" CHECK (
    ("answer" IS NULL) = (cardinality("options") = 0) AND "answer" >= 0 AND "answer" < cardinality("options")),
  ADD CONSTRAINT "confidence_is_of_a_verdict" CHECK (
    "confidence" IS NULL OR ("confidence" BETWEEN 0 AND 1 AND "modelVerdict" IN ('fooled', 'caught'))),
  ADD CONSTRAINT "only_a_fool_goes_on" CHECK (num_nonnulls("pairId", "controlId") = 0 OR "modelVerdict" = 'fooled');

ALTER TABLE "Control" ADD CONSTRAINT "control_marks_an_option" CHECK (
  ("answer" IS NULL) = (cardinality("options") = 0) AND "answer" >= 0 AND "answer" < cardinality("options"));

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "Control" FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON "RoundModel" FOR EACH ROW EXECUTE FUNCTION refuse_change();
-- The mode is every attempt's label.
CREATE TRIGGER mode_is_fixed BEFORE UPDATE OF "mode", "projectId" ON "Round"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE FUNCTION check_pool_matches() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Endpoint" e, "Round" r JOIN "Project" p ON p."id" = r."projectId"
             WHERE e."id" = NEW."endpointId" AND r."id" = NEW."roundId" AND e."simulated" <> p."simulated") THEN
    RAISE EXCEPTION 'simulated and real models cannot share a project';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER endpoint_matches BEFORE INSERT ON "RoundModel" FOR EACH ROW EXECUTE FUNCTION check_pool_matches();
