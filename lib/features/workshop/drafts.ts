import type { DraftContent } from "@/lib/domain/draft";
import { rubricContent } from "@/lib/domain/rubric";
import type { Prisma } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { guidanceColumns } from "../rubrics/judge-guidance";
import type { Subject } from "./subject";

export type DraftView = DraftContent & {
  id: string;
  number: number;
  sampleId: string;
  criterion: string;
  /** The rubric version that it was first saved as. */
  adoptedAs: number | null;
};

/** Newest first. */
export async function findDrafts(tx: Db, where: Prisma.DraftWhereInput): Promise<DraftView[]> {
  const drafts = await tx.draft.findMany({
    where,
    include: {
      examples: guidanceColumns.examples,
      criterion: { select: { name: true } },
    },
    orderBy: { number: "desc" },
  });
  // Prisma loads relations at once, and a transaction's one connection should not be sent three.
  const rubrics = await tx.rubric.findMany({
    where: { draft: where },
    select: { draftId: true, version: true },
    orderBy: { version: "asc" },
  });
  return drafts.map(({ id, number, sampleId, criterion, instructions, examples, ...wording }) => ({
    id,
    number,
    sampleId,
    criterion: criterion.name,
    adoptedAs: rubrics.find(({ draftId }) => draftId === id)?.version ?? null,
    rubric: rubricContent.parse(wording),
    instructions,
    examples,
  }));
}

/** Returns the id of the subject's draft with this content, which is made if there is none. */
export async function insertDraft(tx: Db, subject: Subject, content: DraftContent): Promise<string> {
  const { rubric, instructions, examples } = content;
  const { criterionId } = await tx.rubric.findUniqueOrThrow({ where: { id: subject.criterion.rubricId } });
  const scope = { sampleId: subject.sampleId, criterionId };
  await takeTurn(tx, `workshop:${subject.sampleId}`);
  const exampleValues = examples.map((e) => [e.outputId, e.context, e.task, e.reply, e.score, e.reason]);
  const hash = sha256(JSON.stringify([rubricContent.parse(rubric), instructions, exampleValues]));
  const { id } =
    (await tx.draft.findFirst({ where: { ...scope, hash } })) ??
    (await tx.draft.create({
      data: {
        ...scope,
        ...rubric,
        hash,
        instructions,
        number: (await tx.draft.count({ where: scope })) + 1,
        examples: { createMany: { data: examples.map((example, position) => ({ ...example, position })) } },
      },
    }));
  return id;
}
