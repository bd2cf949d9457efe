-- The rules that Prisma's schema language cannot state.

ALTER TABLE "User" ADD CONSTRAINT "simulated_people_cannot_sign_in"
  CHECK (NOT "simulated" OR ("passwordHash" IS NULL AND NOT "isOwner"));

ALTER TABLE "AccessLink"
  ADD CONSTRAINT "link_is_not_overused" CHECK ("uses" <= "maxUses"),
  ADD CONSTRAINT "link_names_its_target" CHECK (
    ("kind" = 'invite') = ("projectId" IS NOT NULL AND "role" IS NOT NULL)
    AND ("kind" = 'reset') = ("userId" IS NOT NULL));

ALTER TABLE "Pair" ADD CONSTRAINT "decision_has_a_decider"
  CHECK (("status" IN ('accepted', 'rejected')) = ("decidedBy" IS NOT NULL));

ALTER TABLE "PairRevision"
  ADD CONSTRAINT "current_is_true_or_null" CHECK ("current" IS NOT FALSE),
  ADD CONSTRAINT "pair_has_a_half"
    CHECK ("prompt_for_understanding" IS NOT NULL OR "prompt_for_generation" IS NOT NULL),
  ADD CONSTRAINT "answer_is_an_option" CHECK (
    ("prompt_for_understanding" IS NULL) = ("answer" IS NULL)
    AND "answer" >= 0 AND "answer" < cardinality("options"));

ALTER TABLE "Task"
  ADD CONSTRAINT "overlap_is_exact" CHECK (0 <= "answered" AND "answered" <= "taken" AND "taken" <= "needed"),
  ADD CONSTRAINT "task_names_its_subject" CHECK (
    ("kind" = 'anchor') = ("anchorId" IS NOT NULL) AND ("kind" = 'verify' OR "attemptId" IS NULL));

ALTER TABLE "Assignment" ADD CONSTRAINT "only_submitted_work_counts"
  CHECK (("state" = 'submitted') = ("submittedAt" IS NOT NULL) AND ("state" = 'submitted' OR NOT "counted"));

ALTER TABLE "Attempt" ADD CONSTRAINT "only_a_fool_is_confirmed"
  CHECK ("confirmed" IS NULL OR "modelVerdict" = 'fits');

ALTER TABLE "Anchor" ADD CONSTRAINT "inclusion_is_a_probability"
  CHECK ("inclusionProbability" > 0 AND "inclusionProbability" <= 1);

ALTER TABLE "Rating"
  ADD CONSTRAINT "rating_has_one_origin" CHECK (num_nonnulls("assignmentId", "judgeCallId", "setId") = 1),
  ADD CONSTRAINT "rating_names_its_output" CHECK (
    CASE WHEN "setId" IS NULL THEN "outputId" IS NOT NULL AND "rubricId" IS NOT NULL
         ELSE "externalOutputId" IS NOT NULL END),
  ADD CONSTRAINT "only_a_judge_is_unscored" CHECK ("score" IS NOT NULL OR "raterKind" = 'judge'),
  ADD CONSTRAINT "score_is_on_the_rubric" CHECK ("setId" IS NOT NULL OR "score" BETWEEN 1 AND 5);

-- Human work and frozen records are never changed. A correction is a new row.

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on % is not allowed: add a new row instead', TG_OP, TG_TABLE_NAME;
END $$;

DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['AuditEvent', 'Rating', 'Vote', 'Adjudication', 'Verification', 'Rubric',
                              'Release', 'ReleaseItem', 'RunRubric', 'AnchorSample', 'Anchor'] LOOP
    EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON %I
                    FOR EACH ROW EXECUTE FUNCTION refuse_change()', name);
  END LOOP;
END $$;

CREATE TRIGGER content_is_frozen BEFORE DELETE OR UPDATE OF "hash", "context", "prompt_for_understanding",
  "options", "answer", "prompt_for_generation", "reference", "phenomenon", "language" ON "PairRevision"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- Simulated people and models never meet a real project.

CREATE TRIGGER simulated_is_fixed BEFORE UPDATE OF "simulated" ON "Project"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER simulated_is_fixed BEFORE UPDATE OF "simulated" ON "Endpoint"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER simulated_is_fixed BEFORE UPDATE OF "simulated" ON "User"
  FOR EACH ROW EXECUTE FUNCTION refuse_change();

CREATE FUNCTION check_member_is_real() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "User" u, "Project" p
             WHERE u."id" = NEW."userId" AND p."id" = NEW."projectId" AND u."simulated" AND NOT p."simulated") THEN
    RAISE EXCEPTION 'a simulated person cannot join a real project';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER member_is_real BEFORE INSERT OR UPDATE OF "userId", "projectId" ON "Membership"
  FOR EACH ROW EXECUTE FUNCTION check_member_is_real();

-- The trigger's argument is the column that names the endpoint.
CREATE FUNCTION check_endpoint_matches() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Endpoint" e, "Project" p
             WHERE e."id" = (to_jsonb(NEW) ->> TG_ARGV[0])::uuid AND p."id" = NEW."projectId"
               AND e."simulated" <> p."simulated") THEN
    RAISE EXCEPTION 'simulated and real models cannot share a project';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER endpoint_matches BEFORE INSERT OR UPDATE OF "endpointId", "projectId" ON "Round"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('endpointId');
CREATE TRIGGER endpoint_matches BEFORE INSERT OR UPDATE OF "endpointId", "projectId" ON "Run"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('endpointId');
CREATE TRIGGER judge_matches BEFORE INSERT OR UPDATE OF "judgeId", "projectId" ON "Run"
  FOR EACH ROW EXECUTE FUNCTION check_endpoint_matches('judgeId');
