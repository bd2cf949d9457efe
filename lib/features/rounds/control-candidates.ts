// What could go to verifiers beside a fool: always something of the opposite label.
import { type Entry, type RoundMode, replyEntry } from "@/lib/domain/round";
import type { PairRevision } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { seededRandom } from "@/lib/stats/random";
import { entryHash } from "./attempt-rules";
import { fromSituations } from "./situations";

export type Candidate = Entry & {
  hash: string;
  /** The situation that it is shown in. */
  revisionId: string;
  language: string;
  sourcePairId: string | null;
  /** Everyone who may know its words. */
  seenBy: string[];
};

type Wanted = { projectId: string; mode: RoundMode; languages: string[]; count: number };

export function controlHash(revisionId: string, entry: Entry): string {
  return sha256(`${revisionId} ${entryHash(entry)}`);
}

/** A question is made a control by marking one of its wrong options. */
function candidate(entry: Entry, about: Omit<Candidate, keyof Entry | "hash">): Candidate {
  const { text, options, answer: key } = entry;
  const hash = controlHash(about.revisionId, entry);
  const step = 1 + Math.floor(seededRandom(hash)() * (options.length - 1));
  return { ...about, hash, text, options, answer: key === null ? null : (key + step) % options.length };
}

const sourceMode = { unfitting: "fitting", fitting: "unfitting", question: "question" } as const;

/** Attempts on whose label the writer and the model agreed. They read like fools, and only their writers know them. */
async function caughtAttempts(tx: Db, { projectId, mode, languages, count }: Wanted): Promise<Candidate[]> {
  const rows = await tx.$queryRaw<(Entry & Pick<Candidate, "revisionId" | "language" | "seenBy">)[]>`
    SELECT a."text", a."options", a."answer", a."revisionId", r."language",
           ARRAY(SELECT "writerId"::text FROM "Attempt" WHERE "revisionId" = a."revisionId" AND "hash" = a."hash") AS "seenBy"
    FROM "Round" o JOIN "Attempt" a ON a."roundId" = o."id" AND a."modelVerdict" = 'caught'
      JOIN "PairRevision" r ON r."id" = a."revisionId" JOIN "Pair" p ON p."id" = r."pairId" AND p."status" = 'accepted'
    WHERE o."projectId" = ${projectId}::uuid AND o."mode" = ${sourceMode[mode]}::"RoundMode"
      AND r."language" = ANY (${languages})
      AND NOT EXISTS (SELECT FROM "Attempt" WHERE "revisionId" = a."revisionId" AND "hash" = a."hash" AND "modelVerdict" = 'fooled')
    ORDER BY random() LIMIT ${count}`;
  return rows.map(({ text, options, answer, ...about }) =>
    candidate({ text, options, answer }, { ...about, sourcePairId: null }),
  );
}

type Source = PairRevision & { seenBy: string[] };

/**
 * A pair is known to its writers, to whoever had a task that showed its own words, and to those who
 * fooled the model on it, since their hard items carry its references.
 */
function acceptedPairs(tx: Db, { projectId, mode, languages, count }: Wanted): Promise<Source[]> {
  return tx.$queryRaw<Source[]>`
    SELECT s.*, ARRAY(
      SELECT "createdById"::text FROM "PairRevision" WHERE "pairId" = s."pairId" AND "createdById" IS NOT NULL
      UNION SELECT a."userId"::text
        FROM "PairRevision" v JOIN "Task" t ON t."revisionId" = v."id" JOIN "Assignment" a ON a."taskId" = t."id"
        WHERE v."pairId" = s."pairId" AND t."attemptId" IS NULL AND NOT EXISTS (SELECT FROM "Control" WHERE "taskId" = t."id")
      UNION SELECT f."writerId"::text FROM "PairRevision" v JOIN "Attempt" f ON f."revisionId" = v."id"
        WHERE v."pairId" = s."pairId" AND f."modelVerdict" = 'fooled') AS "seenBy"
    FROM (SELECT r.* ${fromSituations(projectId, mode)} AND r."language" = ANY (${languages})
            AND CASE WHEN ${mode === "question"} THEN r."answer" IS NOT NULL ELSE cardinality(r."reference") > 0 END
          ORDER BY random() LIMIT ${count}) s`;
}

function fromPair(mode: RoundMode, source: Source, others: Source[]): Candidate[] {
  const { id: revisionId, pairId: sourcePairId, language, seenBy, reference, options, answer } = source;
  const about = { revisionId, sourcePairId, language, seenBy };
  if (mode === "question")
    return [candidate({ text: source.prompt_for_understanding ?? "", options, answer }, about)];
  if (mode === "unfitting") return reference.map((reply) => candidate(replyEntry(reply), about));
  // No pair has an unfitting reply, so a reference is moved to a situation that asks for something else.
  const elsewhere = others.find(
    (other) =>
      other.language === language &&
      other.prompt_for_generation !== source.prompt_for_generation &&
      !other.reference.some((reply) => reference.includes(reply)),
  );
  if (!elsewhere) return [];
  return [candidate(replyEntry(reference[0] ?? ""), { ...about, revisionId: elsewhere.id })];
}

/** A random sample, with the kind that looks most like a fool first. */
export async function controlCandidates(tx: Db, wanted: Wanted): Promise<Candidate[]> {
  const caught = await caughtAttempts(tx, wanted);
  const pairs = await acceptedPairs(tx, wanted);
  return [...caught, ...pairs.flatMap((pair, index) => fromPair(wanted.mode, pair, pairs.slice(index + 1)))];
}
