import type { Aim, AttackRate } from "@/lib/domain/attack";
import { db } from "@/lib/server/runtime";
import { type JobProgress, jobProgress } from "../jobs/job-progress";
import { rateOfAttacks } from "./draft-outcomes";

export type AttackRow = {
  id: string;
  number: number;
  attacker: string;
  target: string;
  language: string;
  seed: number;
  aim: Aim;
  rate: AttackRate;
  progress: JobProgress;
};

/** Newest first; all of a project's, or just one. */
export async function summariseAttacks(projectId: string, attackId?: string): Promise<AttackRow[]> {
  const named = { select: { name: true } };
  const attacks = await db().attack.findMany({
    where: { projectId, id: attackId },
    include: {
      attacker: named,
      target: named,
      _count: { select: { drafts: { where: { status: "pending" } } } },
    },
    orderBy: { number: "desc" },
  });
  const rows: AttackRow[] = [];
  for (const attack of attacks) {
    const { id, number, language, seed } = attack;
    rows.push({
      ...{ id, number, language, seed },
      attacker: attack.attacker.name,
      target: attack.target.name,
      aim: attack.aim as Aim,
      rate: await rateOfAttacks([id]),
      progress: await jobProgress("attack", attack, attack._count.drafts),
    });
  }
  return rows;
}
