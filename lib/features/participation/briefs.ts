import type { Stop } from "@/lib/domain/task";
import type { Brief } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { targetProgress } from "../campaigns/target-progress";
import { takeBudgetTurn } from "../pay/budget";
import { limitStop, stopBecause } from "./campaign-stop";
import type { Taking } from "./participant-of";

export type Subject = Pick<Brief, "phenomenon" | "language">;

/** Writing a pair takes longer than answering a task. */
const briefMinutes = 45;

const same = (one: Subject, other: Subject): boolean =>
  one.phenomenon === other.phenomenon && one.language === other.language;

/** What the campaign still wants in the person's languages, the furthest from its target first. */
export async function wantedOf(tx: Db, { campaignId, languages }: Taking): Promise<Subject[]> {
  const targets = await targetProgress(tx, campaignId);
  if (targets.length === 0) return languages.map((language) => ({ phenomenon: null, language }));
  return targets
    .map(({ pairs, accepted, waiting, asked, ...subject }) => ({
      subject,
      filled: (accepted + waiting + asked) / pairs,
    }))
    .filter(({ subject, filled }) => filled < 1 && languages.includes(subject.language))
    .sort((a, b) => a.filled - b.filled)
    .map(({ subject }) => subject);
}

export function unfilledBrief(tx: Db, { id }: Taking): Promise<Brief | null> {
  return tx.brief.findFirst({ where: { participantId: id, pairId: null } });
}

/**
 * Renews the person's one unfilled brief, or gives them one. A lapsed one keeps its subject even if
 * others have since met that target, since a draft may be waiting. Call it with the person's turn.
 */
export async function holdBrief(
  tx: Db,
  taking: Taking,
  { another = false, prefer = [] as Subject[] } = {},
): Promise<Brief | Stop> {
  await takeBudgetTurn(tx, taking.campaignId);
  const held = await unfilledBrief(tx, taking);
  const stop = held && held.expiresAt > new Date() ? null : await limitStop(tx, taking, "write");
  if (stop) return stop;
  const expiresAt = new Date(Date.now() + briefMinutes * 60_000);
  if (held && !another) return tx.brief.update({ where: { id: held.id }, data: { expiresAt } });

  const wanted = await wantedOf(tx, taking);
  if (held) {
    // In a fixed order, so that asking again and again goes through them all.
    const name = ({ language, phenomenon }: Subject): string => `${language} ${phenomenon}`;
    const others = wanted
      .filter((subject) => !same(subject, held))
      .sort((a, b) => (name(a) < name(b) ? -1 : 1));
    const next = others.find((subject) => name(subject) > name(held)) ?? others[0];
    return tx.brief.update({ where: { id: held.id }, data: { ...next, expiresAt } });
  }
  const subject = wanted.find((subject) => prefer.some((other) => same(subject, other))) ?? wanted[0];
  if (!subject) return stopBecause("targetsMet");
  return tx.brief.create({ data: { ...subject, participantId: taking.id, expiresAt } });
}
