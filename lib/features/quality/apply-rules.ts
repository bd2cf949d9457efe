import { brokenRule } from "@/lib/domain/quality/rules";
import { audit } from "@/lib/server/audit";
import { db, transaction } from "@/lib/server/runtime";
import { endLeases } from "../tasks/end-leases";
import { takePersonsTurn } from "../tasks/persons-turn";
import { rulesOf } from "./rules-of";
import { type Person, tally } from "./tally";

/** Pauses an annotator who has broken a rule. Call it outside any transaction, since it takes that person's turn. */
export async function applyRules(person: Person): Promise<void> {
  const { projectId, userId } = person;
  const rules = await rulesOf(db(), projectId);
  if (!rules.enforced) return;
  await transaction(async (tx) => {
    await takePersonsTurn(tx, userId);
    const trusted = { ...person, role: { not: "annotator" }, removedAt: null } as const;
    if ((await tx.membership.count({ where: trusted })) > 0) return;
    const standing = await tx.standing.findUnique({ where: { projectId_userId: person } });
    if (standing && standing.state !== "active") return;
    const [counts] = await tally(tx, projectId, [userId], standing?.changedAt);
    const rule = counts && brokenRule(counts, rules);
    if (!rule) return;

    const paused = { state: "paused", rule, note: "", changedAt: new Date() } as const;
    await tx.standing.upsert({
      where: { projectId_userId: person },
      create: { ...person, ...paused },
      update: paused,
    });
    await endLeases(tx, userId, { projectId });
    await audit(tx, { action: "person.paused", actorId: null, projectId, details: { ...counts, rule } });
  });
}
