import type { Campaign, StandingState } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type Account, accountsOf } from "./accounts-of";

/** How far a participant has come. `starting` is before they have qualified. */
export type Stage = "starting" | "screenedOut" | "working" | "finished";

export type PayRow = Account & {
  userId: string;
  name: string;
  prolificPid: string | null;
  studyId: string | null;
  stage: Stage;
  standing: StandingState;
};

type Person = Omit<PayRow, Exclude<keyof Account, "participantId">> & { anonymised: boolean };

/** Every participant, in the order in which they joined. Someone anonymised cannot be paid, and is owed nothing. */
export async function payRows(tx: Db, campaign: Campaign): Promise<PayRow[]> {
  const people = await tx.$queryRaw<Person[]>`
    SELECT p."id" AS "participantId", p."userId", u."name", p."prolificPid", p."studyId",
      coalesce(s."state"::text, 'active') AS "standing", u."anonymisedAt" IS NOT NULL AS "anonymised",
      CASE WHEN NOT p."qualified" THEN 'screenedOut' WHEN p."finishedAt" IS NOT NULL THEN 'finished'
           WHEN p."qualified" THEN 'working' ELSE 'starting' END AS "stage"
    FROM "Participant" p JOIN "User" u ON u."id" = p."userId"
      LEFT JOIN "Standing" s ON s."projectId" = ${campaign.projectId}::uuid AND s."userId" = p."userId"
    WHERE p."campaignId" = ${campaign.id}::uuid ORDER BY p."joinedAt", p."id"`;
  const accounts = new Map(
    (await accountsOf(tx, campaign)).map((account) => [account.participantId, account]),
  );
  return people.flatMap(({ anonymised, ...person }) => {
    const account = accounts.get(person.participantId);
    return account ? { ...account, ...person, ...(anonymised && { owedCents: 0 }) } : [];
  });
}
