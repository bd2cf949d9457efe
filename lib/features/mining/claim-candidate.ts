import { z } from "zod";
import { miningLanguages, type Spoken } from "@/lib/domain/mining/turn";
import type { Stop, TaskProgress } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { Prisma } from "@/lib/server/generated/client";
import { type Db, db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { admission, type Member } from "../tasks/admit";
import { takeMiningTurn } from "./project-rules";
import { ranked, weightsOf } from "./ranked";
import { freshLease, lapsed, refinable } from "./refinements";

/** Built field by field: the score, the model's verdict and its draft would all lead the person. */
export type RefineTask = {
  refinementId: string;
  excerpt: Spoken[];
  language: string;
  phenomenon: string;
  credit: string;
  licence: string;
  hasDraft: boolean;
  tookDraft: boolean;
};

export type NextCandidate = { task: RefineTask | null; progress: TaskProgress; stop: Stop | null };

/** Free for this person: nobody holds it, and they have not passed it over. Their own lease counts as free. */
const freeFor = (userId: string, language: string | undefined): Prisma.Sql => Prisma.sql`
  c."status" IN ('open', 'accepted') AND c."language" = coalesce(${language ?? null}::text, c."language")
  AND NOT EXISTS (SELECT FROM "Refinement" r WHERE r."candidateId" = c."id" AND
    CASE WHEN r."userId" = ${userId}::uuid THEN r."state" NOT IN ('leased', 'lapsed') ELSE r."holding" AND r."expiresAt" > now() END)`;

/** A lease that has run out is taken over last, since its holder may still be writing. */
const order = Prisma.sql`
  c."id" IN (SELECT "candidateId" FROM "Refinement" WHERE "holding"), c."status" = 'accepted' DESC,`;

async function lease(tx: Db, { project, userId }: Member, candidateId: string): Promise<RefineTask> {
  await tx.refinement.updateMany({
    where: { state: "leased", OR: [{ candidateId }, { userId, candidate: { projectId: project.id } }] },
    data: lapsed,
  });
  const { id, tookDraft, candidate } = await tx.refinement.upsert({
    where: { candidateId_userId: { candidateId, userId } },
    create: { candidateId, userId, ...freshLease(project) },
    update: freshLease(project),
    include: { candidate: { include: { source: { select: { credit: true, licence: true } } } } },
  });
  const { excerpt, language, phenomenon, source, draft } = candidate;
  return {
    refinementId: id,
    excerpt: excerpt as Spoken[],
    language,
    phenomenon,
    ...source,
    hasDraft: draft !== null,
    tookDraft,
  };
}

async function progressOf({ project, userId }: Member, free: Prisma.Sql): Promise<TaskProgress> {
  const mine = { userId, candidate: { projectId: project.id } };
  const [{ waiting = 0 } = {}] = await db().$queryRaw<{ waiting: number }[]>`
    SELECT count(*)::int AS "waiting" FROM "Candidate" c JOIN "DialogueSource" s ON s."id" = c."sourceId"
    WHERE c."projectId" = ${project.id}::uuid AND s."hash" IS NOT NULL AND ${free}`;
  return {
    waiting,
    done: await db().refinement.count({ where: { ...mine, state: { in: ["refined", "dismissed"] } } }),
    skipped: await db().refinement.count({
      where: { userId, state: "skipped", candidate: { ...mine.candidate, ...refinable } },
    }),
  };
}

/** Gives the person the candidate that they hold, or else leases them the best that is free. */
export const claimCandidate = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({
    language: z.enum(miningLanguages).optional(),
    bringBackSkipped: z.boolean().default(false),
  }),
  async run({ user, project }, { projectId, language, bringBackSkipped }): Promise<NextCandidate> {
    const member = { project, userId: user.id };
    const admitted = await admission(db(), member);
    // A campaign has no rate for this work, and nobody may be led to do it unpaid.
    const stop =
      admitted.stop ?? (admitted.taking && { reason: message("mining.refine.notInCampaign"), page: "" });
    if (stop) return { task: null, progress: { done: 0, waiting: 0, skipped: 0 }, stop };

    const free = freeFor(user.id, language);
    const weights = await weightsOf(db(), projectId);
    const task = await transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      const mine = { userId: user.id, candidate: { projectId, language, ...refinable } };
      if (bringBackSkipped)
        await tx.refinement.updateMany({
          where: { ...mine, state: "skipped" },
          data: { ...lapsed, answeredAt: null },
        });
      const held = await tx.refinement.findFirst({ where: { ...mine, state: "leased" } });
      const candidateId =
        held?.candidateId ??
        (await ranked(tx, projectId, weights, { where: free, first: order, take: 1 }))[0]?.id;
      return candidateId ? lease(tx, member, candidateId) : null;
    });
    return { task, progress: await progressOf(member, free), stop: null };
  },
});
