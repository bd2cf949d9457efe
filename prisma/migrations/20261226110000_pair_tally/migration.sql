CREATE TABLE "PairTally" (
    "id" BIGSERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "status" "PairStatus" NOT NULL,
    "pairs" INTEGER NOT NULL,

    CONSTRAINT "PairTally_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "PairTally_projectId_idx" ON "PairTally"("projectId");

CREATE FUNCTION tally_pairs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO "PairTally" ("projectId", "status", "pairs") SELECT "projectId", "status", count(*) FROM after GROUP BY 1, 2;
  END IF;
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO "PairTally" ("projectId", "status", "pairs") SELECT "projectId", "status", -count(*) FROM before GROUP BY 1, 2;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON "Pair" REFERENCING NEW TABLE AS after
  FOR EACH STATEMENT EXECUTE FUNCTION tally_pairs();
CREATE TRIGGER tally_updated AFTER UPDATE ON "Pair" REFERENCING OLD TABLE AS before NEW TABLE AS after
  FOR EACH STATEMENT EXECUTE FUNCTION tally_pairs();
CREATE TRIGGER tally_deleted AFTER DELETE ON "Pair" REFERENCING OLD TABLE AS before
  FOR EACH STATEMENT EXECUTE FUNCTION tally_pairs();

INSERT INTO "PairTally" ("projectId", "status", "pairs") SELECT "projectId", "status", count(*) FROM "Pair" GROUP BY 1, 2;
