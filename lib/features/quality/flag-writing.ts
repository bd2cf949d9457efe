import type { PairContent } from "@/lib/domain/pair";
import type { WritingEffort } from "@/lib/domain/quality/effort";
import { keyGiveaway } from "@/lib/domain/quality/key-giveaway";
import { nearDuplicateFrom, resemblance } from "@/lib/domain/quality/near-duplicate";
import { lengthInWords, textOf } from "@/lib/domain/quality/words";
import { inChinese } from "@/lib/domain/starter/in-chinese";
import { type Message, message } from "@/lib/messages/message";
import type { FlagKind, PairRevision } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { Person } from "./tally";

/** Few people type this fast even when they copy. */
const typedWordsPerMinute = 150;

type Sign = { kind: FlagKind; evidence: Message; originalId?: string | null };

/** Among the pairs that came before this one, and the guidelines' examples. */
async function nearDuplicate(tx: Db, projectId: string, revision: PairRevision): Promise<Sign | null> {
  const { pairId, fingerprint } = revision;
  const stored = await tx.$queryRaw<(PairContent & { id: string })[]>`
    SELECT r."id", r."context", r."prompt_for_understanding", r."options", r."prompt_for_generation", r."reference"
    FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId"
    WHERE r."fingerprint" && ${fingerprint}::int[] AND p."projectId" = ${projectId}::uuid
      AND p."position" < (SELECT "position" FROM "Pair" WHERE "id" = ${pairId}::uuid)
    ORDER BY (SELECT count(*) FROM unnest(r."fingerprint") band WHERE band = ANY (${fingerprint}::int[])) DESC, p."position"
    LIMIT 20`;
  const phenomena = await tx.phenomenon.findMany({ where: { projectId }, select: { example: true } });
  const examples = phenomena
    .flatMap(({ example }) => (example as PairContent | null) ?? [])
    // A Chinese reader is shown, and so could copy, the rendering.
    .flatMap((example) => [example, inChinese.example(example) ?? []].flat())
    .map((example) => ({ ...example, id: null }));
  const [closest] = [...stored, ...examples]
    .map((other) => ({ originalId: other.id, share: resemblance(revision, other) }))
    .sort((a, b) => b.share - a.share);
  if (!closest || closest.share < nearDuplicateFrom) return null;
  const { originalId, share } = closest;
  const evidence = message(originalId ? "quality.evidence.nearDuplicate" : "quality.evidence.nearExample", {
    share,
  });
  return { kind: "nearDuplicate", evidence, originalId };
}

function signsOfHaste(text: string, { milliseconds, pastedCharacters = 0 }: WritingEffort): Sign[] {
  const words = Math.round(lengthInWords(text));
  const share = Math.min(1, pastedCharacters / text.length);
  if (share > 0.5) return [{ kind: "pasted", evidence: message("quality.evidence.pasted", { share }) }];
  if (milliseconds === undefined || milliseconds >= (60_000 * words) / typedWordsPerMinute) return [];
  const evidence = message("quality.evidence.wroteFast", { words, seconds: milliseconds / 1000 });
  return [{ kind: "tooFast", evidence }];
}

/** Returns whether it raised any flag. */
export async function flagWriting(
  tx: Db,
  writer: Person,
  revision: PairRevision,
  effort: WritingEffort,
): Promise<boolean> {
  const signs = signsOfHaste(textOf(revision), effort);
  const giveaway = keyGiveaway(revision);
  if (giveaway) signs.push({ kind: "givesKeyAway", evidence: message(`quality.evidence.${giveaway}`) });
  const copy = await nearDuplicate(tx, writer.projectId, revision);
  if (copy) signs.push(copy);
  await tx.flag.createMany({ data: signs.map((sign) => ({ ...writer, ...sign, revisionId: revision.id })) });
  return signs.length > 0;
}
