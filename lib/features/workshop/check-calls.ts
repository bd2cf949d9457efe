// The seeded subsets that the two checks ask about.
import type { Db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import { compareText } from "@/lib/stats/order";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { anchorCalls, type NewCall } from "./insert-trial";
import type { SideAnchor } from "./side-anchors";
import type { Subject } from "./subject";

type Draw = { size: number; seed: number };
type Candidate = Pick<SideAnchor, "outputId" | "key">;
type Reply = { outputId: string; hash: string; number: number; text: string };

export function askAgainCalls(anchors: Candidate[], { size, seed }: Draw): NewCall[] {
  const inOrder = anchors.toSorted((a, b) => compareText(a.key, b.key));
  return anchorCalls(shuffled(inOrder, seededRandom(`again:${seed}`)).slice(0, size));
}

/** Two calls for each pair. Two replies with the same words are never compared: only position could part them. */
export async function bothOrdersCalls(tx: Db, subject: Subject, { size, seed }: Draw): Promise<NewCall[]> {
  const replies = await tx.$queryRaw<Reply[]>`
    SELECT o."id" AS "outputId", p."hash", r."number", o."text"
    FROM "AnchorSampleRun" s JOIN "Run" r ON r."id" = s."runId" JOIN "JudgeCall" j ON j."runId" = r."id"
      JOIN "Output" o ON o."id" = j."outputId" JOIN "PairRevision" p ON p."id" = o."revisionId"
    WHERE s."sampleId" = ${subject.sampleId}::uuid AND j."rubricId" = ${subject.criterion.rubricId}::uuid
    ORDER BY p."hash" COLLATE "C", r."number", o."sample"`;
  const random = seededRandom(`orders:${seed}`);
  const matches = [...groupBy(replies, ({ hash }) => hash).values()].flatMap((own) => {
    const options = own.flatMap((one) =>
      own
        .filter((other) => one.number < other.number && one.text !== other.text)
        .map((other) => ({ one, other })),
    );
    return options[Math.floor(random() * options.length)] ?? [];
  });
  return shuffled(matches, random)
    .slice(0, size)
    .flatMap(({ one, other }) => [
      { outputId: one.outputId, secondOutputId: other.outputId },
      { outputId: other.outputId, secondOutputId: one.outputId },
    ]);
}
