import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { Attack } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { findAim } from "./find-aim";

export type NewAttack = Pick<
  Attack,
  "projectId" | "attackerId" | "targetId" | "startedById" | "language" | "seed" | "maxTokens"
> & { drafts: number };

/** One round at a time, so that a second click pays for nothing, and each round can learn from the last. */
export async function insertAttack(tx: Db, { drafts, ...data }: NewAttack): Promise<Attack> {
  const { projectId } = data;
  await takeTurn(tx, `attacks:${projectId}`);
  if (await tx.attack.count({ where: { projectId, status: { in: ["running", "paused"] } } }))
    throw new AppError("conflict", message("attacker.errors.underWay"));
  const aim = await findAim(tx, data);
  if (aim.phenomena.length === 0) throw new AppError("conflict", message("attacker.errors.noPhenomena"));
  const rows = Array.from({ length: drafts }, (_, index) => ({
    number: index + 1,
    phenomenon: found(aim.phenomena[index % aim.phenomena.length]),
  }));
  return tx.attack.create({
    data: {
      ...data,
      aim: { ...aim, phenomena: aim.phenomena.slice(0, drafts) },
      number: (await tx.attack.count({ where: { projectId } })) + 1,
      drafts: { createMany: { data: rows } },
    },
  });
}
