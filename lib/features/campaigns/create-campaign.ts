import { randomBytes } from "node:crypto";
import { z } from "zod";
import { type CampaignTerms, campaignTerms, defaultTerms } from "@/lib/domain/campaign";
import { audit } from "@/lib/server/audit";
import { type Db, transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertDerivedGold } from "../gold/make-gold";
import { rulesOf } from "../quality/rules-of";
import { checkTerms } from "./check-terms";

export const newCode = (): string => randomBytes(15).toString("base64url");

/** For each use that has no gold yet in one of the campaign's languages. */
async function addStarterGold(
  tx: Db,
  projectId: string,
  userId: string,
  terms: CampaignTerms,
): Promise<void> {
  const wanted = [
    ["practice", terms.practiceItems],
    ["qualification", terms.testItems],
    ["attention", 3],
    ["hidden", 16],
  ] as const;
  for (const language of terms.languages) {
    for (const [use, count] of wanted) {
      if (await tx.gold.findFirst({ where: { projectId, use, kind: "validate", revision: { language } } }))
        continue;
      await insertDerivedGold(tx, projectId, userId, {
        from: "starter",
        kind: "validate",
        language,
        use,
        count,
      });
    }
  }
}

export const createCampaign = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    ...campaignTerms.partial().shape,
    ...campaignTerms.pick({ name: true, entry: true, consent: true }).shape,
    starterGold: z.boolean().default(false),
    /** Switches on the project's quality rules. */
    enforceRules: z.boolean().default(true),
  }),
  run: ({ user }, { projectId, starterGold, enforceRules, ...given }): Promise<{ campaignId: string }> =>
    transaction(async (tx) => {
      const terms = { ...defaultTerms, ...given };
      await checkTerms(tx, projectId, terms);
      const { id: campaignId } = await tx.campaign
        .create({
          data: { ...terms, projectId, code: newCode(), targets: { createMany: { data: terms.targets } } },
        })
        .catch(onNameTaken(terms.name));
      if (starterGold) await addStarterGold(tx, projectId, user.id, terms);
      if (enforceRules) {
        const create = { ...(await rulesOf(tx, projectId)), projectId, enforced: true };
        await tx.qualityRules.upsert({ where: { projectId }, create, update: { enforced: true } });
      }
      const details = { campaignId, starterGold, enforceRules, ...terms };
      await audit(tx, { action: "campaign.created", actorId: user.id, projectId, details });
      return { campaignId };
    }),
});
