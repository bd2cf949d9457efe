import type { SampleTally } from "@/lib/domain/templates/sample-verdict";
import type { Db } from "@/lib/server/runtime";
import { peoplesDecisions } from "../pairs/peoples-decisions";

/** Counts what validators and linguists made of the sample as the template wrote it: its first revisions. */
export async function tallySample(
  tx: Db,
  projectId: string,
  templateVersionId: string,
): Promise<SampleTally> {
  const revisions = await tx.pairRevision.findMany({
    where: { number: 1, pair: { templateVersionId, inSample: true } },
    select: { id: true, current: true, pair: { select: { status: true, decidedBy: true } } },
  });
  const decisions = await peoplesDecisions(
    tx,
    revisions.map(({ id }) => id),
  );
  const admins = await tx.membership.findMany({ where: { projectId, role: "admin" } });
  const tally = { passed: 0, failed: 0, waiting: 0, uncounted: 0 };
  for (const { id, current, pair } of revisions) {
    const decision = decisions.get(id);
    // Until an admin steps in, recounts keep the status true. After that only the votes can tell.
    const withPeople = current && pair.decidedBy !== "admin";
    const accepted = withPeople ? pair.status === "accepted" : decision?.accepted;
    // An admin can look up the key, so a release would not count this pair as validated either.
    const byAdmin = admins.some(({ userId }) => decision?.voters.includes(userId));
    if (withPeople && !pair.decidedBy) tally.waiting++;
    else if (accepted === undefined || byAdmin) tally.uncounted++;
    else tally[accepted ? "passed" : "failed"]++;
  }
  return tally;
}
