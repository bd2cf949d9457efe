import { z } from "zod";
import { prolificId } from "@/lib/domain/campaign";
import type { Download } from "@/lib/domain/download";
import { decimalOf } from "@/lib/domain/money";
import { writeCsv } from "@/lib/formats/write-csv";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import type { ProjectAccess } from "@/lib/server/authorize";
import { AppError, found, invalidField } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

const inPayout = inProject.extend({ payoutId: z.uuid() });

type Line = Record<"person_id" | "name" | "amount" | "currency", string> &
  Record<"email" | "prolific_pid" | "study_id", string | null> & { cents: number };

async function linesOf(
  { user, project }: ProjectAccess,
  payoutId: string,
): Promise<{ name: string; lines: Line[] }> {
  const where = { id: payoutId, campaign: { projectId: project.id } };
  const { number, cancelledAt, campaign } = found(
    await db().payout.findUnique({ where, include: { campaign: true } }),
  );
  if (cancelledAt) throw new AppError("conflict", message("campaigns.errors.payoutCancelled"));
  const lines = await db().payoutLine.findMany({
    where: { payoutId },
    include: { participant: { include: { user: { select: { name: true, email: true } } } } },
    orderBy: { participant: { joinedAt: "asc" } },
  });
  await audit(db(), {
    action: "payout.exported",
    actorId: user.id,
    projectId: project.id,
    details: { payoutId },
  });
  return {
    name: `${project.simulated ? "simulated-" : ""}payout-${number}`,
    lines: lines.map(({ cents, participant: { user, userId, prolificPid, studyId } }) => ({
      person_id: userId,
      name: user.name,
      email: user.email.endsWith(".invalid") ? null : user.email,
      prolific_pid: prolificPid,
      study_id: studyId,
      amount: decimalOf(cents),
      cents,
      currency: campaign.currency,
    })),
  };
}

async function markExported(id: string): Promise<void> {
  await db().payout.updateMany({ where: { id, exportedAt: null }, data: { exportedAt: new Date() } });
}

export const exportPayout = defineUseCase({
  permission: "project:manage",
  input: inPayout,
  // Downloading it marks it as sent.
  allowsToken: ({ writes }) => writes,
  async run(access, { payoutId }): Promise<Download> {
    const { name, lines } = await linesOf(access, payoutId);
    await markExported(payoutId);
    const columns = ["person_id", "name", "email", "prolific_pid", "study_id", "amount", "cents", "currency"];
    return {
      fileName: `${name}.csv`,
      contentType: "text/csv; charset=utf-8",
      body: writeCsv(lines, columns),
    };
  },
});

/** Lines of `id,amount` with no header, as Prolific's bulk bonus box takes them, for one study. */
export const exportBonuses = defineUseCase({
  permission: "project:manage",
  input: inPayout.extend({ studyId: prolificId.optional() }),
  // Downloading it marks it as sent.
  allowsToken: ({ writes }) => writes,
  async run(access, { payoutId, studyId }): Promise<Download> {
    const { name, lines } = await linesOf(access, payoutId);
    const chosen = lines.filter((line) => line.prolific_pid && (!studyId || line.study_id === studyId));
    const studies = [...new Set(chosen.map((line) => line.study_id))];
    if (studies.length > 1) {
      throw invalidField("studyId", message("campaigns.errors.nameStudy", { studies: studies.join(", ") }));
    }
    if (chosen.length === lines.length) await markExported(payoutId);
    return {
      fileName: `${[name, ...studies, "bonuses"].join("-")}.txt`,
      contentType: "text/plain; charset=utf-8",
      body: chosen.map((line) => `${line.prolific_pid},${line.amount}\n`).join(""),
    };
  },
});
