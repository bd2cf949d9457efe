import { contentOf } from "@/lib/domain/pair";
import type { ValidateView } from "@/lib/domain/task";
import type { Gold, PairRevision, TrainingAnswer } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { seededRandom, shuffled } from "@/lib/stats/random";
import type { Taking } from "./participant-of";

export type Phase = "practice" | "qualification";
export type TrainingItem = Gold & { revision: PairRevision; answer: TrainingAnswer | undefined };

/** Those that the person has begun come first, so gold that is added later changes nobody's test midway. Good and bad come equally often. */
async function itemsOf(tx: Db, { userId, languages, campaign }: Taking, use: Phase): Promise<TrainingItem[]> {
  const gold = await tx.gold.findMany({
    where: {
      projectId: campaign.projectId,
      use,
      retiredAt: null,
      NOT: { barred: { has: userId } },
      revision: { language: { in: languages } },
    },
    include: { revision: true },
    orderBy: { position: "asc" },
  });
  const answers = await tx.trainingAnswer.findMany({
    where: { userId, gold: { projectId: campaign.projectId, use } },
  });
  const random = seededRandom(`${userId} ${use}`);
  const seen = { true: 0, false: 0 };
  const ranked = shuffled(gold, random).map((item) => {
    const answer = answers.find(({ goldId }) => goldId === item.id);
    const rank = seen[`${item.good}`]++;
    return { item: { ...item, answer }, rank: answer ? -1 : rank, place: random() };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, use === "practice" ? campaign.practiceItems : campaign.testItems)
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

const isDone = ({ answer }: TrainingItem): boolean => typeof answer?.correct === "boolean";

export type Due = { phase: Phase; item: TrainingItem; done: number; total: number };

export async function dueTraining(tx: Db, taking: Taking): Promise<Due | null> {
  if (!taking.consentedAt || taking.qualified !== null) return null;
  for (const phase of ["practice", "qualification"] as const) {
    const items = await itemsOf(tx, taking, phase);
    const item = items.find((item) => !isDone(item));
    if (item) return { phase, item, done: items.filter(isDone).length, total: items.length };
  }
  return null;
}

export function trainingView({ revision, answer }: TrainingItem): ValidateView {
  const { context, prompt_for_understanding: prompt, options, language } = revision;
  const revealed = answer ? { blindAnswer: answer.blindAnswer, pair: contentOf(revision) } : null;
  return { kind: "validate", question: { context, prompt, options, language }, revealed };
}

/** Marks the test once nothing is left of it. With no test to take, everyone qualifies. */
export async function settleQualification(tx: Db, taking: Taking): Promise<Taking> {
  if (!taking.consentedAt || taking.qualified !== null || (await dueTraining(tx, taking))) return taking;
  const test = await itemsOf(tx, taking, "qualification");
  const right = test.filter(({ answer }) => answer?.correct).length;
  const qualified = test.length === 0 || right / test.length >= taking.campaign.passMark;
  await tx.participant.update({ where: { id: taking.id }, data: { qualified } });
  return { ...taking, qualified };
}
