import type { Download } from "@/lib/domain/download";
import { decimalOf } from "@/lib/domain/money";
import { writeCsv } from "@/lib/formats/write-csv";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { inCampaign } from "../campaigns/in-campaign";
import { payRows } from "./pay-rows";

const columns =
  "person_id name prolific_pid study_id stage standing pairs validations tries verifications fools minutes earned paid currency".split(
    " ",
  );

/** Who did what, for deciding whose submissions to approve. It is no list to pay from: a payout is. */
export const exportParticipants = defineUseCase({
  permission: "project:manage",
  input: inCampaign,
  async run({ user, project }, { projectId, campaignId }): Promise<Download> {
    const campaign = found(await db().campaign.findUnique({ where: { id: campaignId, projectId } }));
    const rows = (await payRows(db(), campaign)).map(({ done, ...row }) => ({
      person_id: row.userId,
      name: row.name,
      prolific_pid: row.prolificPid,
      study_id: row.studyId,
      stage: row.stage,
      standing: row.standing,
      pairs: done.write,
      validations: done.validate,
      tries: done.try,
      verifications: done.verify,
      fools: done.fool,
      minutes: Math.round(row.milliseconds / 6000) / 10,
      earned: decimalOf(row.earnedCents),
      paid: decimalOf(row.paidCents),
      currency: campaign.currency,
    }));
    await audit(db(), {
      action: "participants.exported",
      actorId: user.id,
      projectId,
      details: { campaignId },
    });
    return {
      fileName: `${project.simulated ? "simulated-" : ""}participants.csv`,
      contentType: "text/csv; charset=utf-8",
      body: writeCsv(rows, columns),
    };
  },
});
