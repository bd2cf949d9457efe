import { type ExampleInput, exampleScore, type ScoredExample } from "@/lib/domain/draft";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import { type Db, db } from "@/lib/server/runtime";
import type { SideAnchor } from "./side-anchors";
import type { Subject } from "./subject";

export async function exampleFrom(
  tx: Db,
  { outputId, humans }: Pick<SideAnchor, "outputId" | "humans">,
): Promise<ScoredExample> {
  const { text, revision } = await tx.output.findUniqueOrThrow({
    where: { id: outputId },
    select: { text: true, revision: true },
  });
  const task = revision.prompt_for_generation ?? "";
  return {
    outputId,
    context: revision.context,
    task,
    reply: text ?? "",
    score: exampleScore(humans),
    reason: "",
  };
}

/** An example that came with an adopted rubric may be an anchor of an earlier sample. */
function adoptedExample({ projectId, criterion }: Subject, outputId: string): Promise<ScoredExample | null> {
  return db().draftExample.findFirst({
    where: { outputId, draft: { criterion: { projectId, name: criterion.name }, rubrics: { some: {} } } },
    omit: { draftId: true, position: true },
    orderBy: { draft: { createdAt: "desc" } },
  });
}

const folded = (text: string | null): string => (text ?? "").toLowerCase().replace(/\s+/g, "");

/** The replies and situations of all the project's anchors, since an adopted example outlives its sample. */
async function anchorTexts(projectId: string): Promise<Set<string>> {
  const rows = await db().$queryRaw<{ text: string | null; context: string }[]>`
    SELECT o."text", p."context"
    FROM "AnchorSample" s JOIN "Anchor" a ON a."sampleId" = s."id" JOIN "Output" o ON o."id" = a."outputId"
      JOIN "PairRevision" p ON p."id" = o."revisionId"
    WHERE s."projectId" = ${projectId}::uuid`;
  return new Set(rows.flatMap(({ text, context }) => [text, context].map(folded).filter(Boolean)));
}

/** Fills in the picked examples, and refuses a typed one that is an anchor pasted in. */
export async function resolveExamples(
  subject: Subject,
  tuning: SideAnchor[],
  inputs: ExampleInput[],
): Promise<ScoredExample[]> {
  const anyTyped = inputs.some(({ source }) => source === "typed");
  const taken = anyTyped ? await anchorTexts(subject.projectId) : new Set<string>();
  const examples: ScoredExample[] = [];
  for (const [index, input] of inputs.entries()) {
    if (input.source === "typed") {
      const { source: _, ...typed } = input;
      const pasted = (["reply", "context"] as const).find((part) => taken.has(folded(typed[part])));
      if (pasted) throw invalidField(`examples.${index}.${pasted}`, message("errors.exampleRepeatsAnchor"));
      examples.push({ ...typed, outputId: null });
      continue;
    }
    const anchor = tuning.find(({ outputId, humans }) => outputId === input.outputId && humans.length > 0);
    const picked = await (anchor ? exampleFrom(db(), anchor) : adoptedExample(subject, input.outputId));
    if (!picked) throw invalidField(`examples.${index}`, message("errors.exampleNotTuning"));
    examples.push({ ...picked, reason: input.reason });
  }
  return examples;
}

/** The pairs that gave these examples. A judge that was shown one has seen people's answer for that pair. */
export async function examplePairs(tx: Db, examples: ScoredExample[]): Promise<Set<string>> {
  const revisions = await tx.pairRevision.findMany({
    where: { outputs: { some: { id: { in: examples.flatMap(({ outputId }) => outputId ?? []) } } } },
    select: { pairId: true },
  });
  return new Set(revisions.map(({ pairId }) => pairId));
}
