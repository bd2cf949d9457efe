import { z } from "zod";
import { prolificId } from "@/lib/domain/campaign";
import type { Download } from "@/lib/domain/download";
import { decimalOf } from "@/lib/domain/money";
import { writeCsv } from "@/lib/formats/write-csv";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import type { ProjectAccess } from "@/lib/server/authorize";
import { AppError, found, invalidField } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeBudgetTurn } from "./budget";

const inPayout = inProject.extend({ payoutId: z.uuid() });

type Line = Record<"person_id" | "name" | "amount" | "currency", string> &
  Record<"email" | "prolific_pid" | "study_id", string | null> & { cents: number };

/** Marks the lines that `choose` puts on the list as sent. */
function listOf(
  { user, project }: ProjectAccess,
  payoutId: string,
  choose: (lines: Line[]) => Line[] = (lines) => lines,
): Promise<{ name: string; lines: Line[] }> {
  return transaction(async (tx) => {
    const where = { id: payoutId, campaign: { projectId: project.id } };
    const { number, cancelledAt, campaign } = found(
      await tx.payout.findUnique({ where, include: { campaign: true } }),
    );
    if (cancelledAt) throw new AppError("conflict", message("campaigns.errors.payoutCancelled"));
    // Nobody gives up their pay between its being read and its being marked.
    await takeBudgetTurn(tx, campaign.id);
    const stored = await tx.payoutLine.findMany({
      where: { payoutId, forfeitedAt: null },
      include: { participant: { include: { user: { select: { name: true, email: true } } } } },
      orderBy: { participant: { joinedAt: "asc" } },
    });
    const lines = choose(
      stored.map(({ cents, participant: { user, userId, prolificPid, studyId } }) => ({
        person_id: userId,
        name: user.name,
        email: user.email.endsWith(".invalid") ? null : user.email,
        prolific_pid: prolificPid,
        study_id: studyId,
        amount: decimalOf(cents),
        cents,
        currency: campaign.currency,
      })),
    );
    await tx.$executeRaw`
      UPDATE "PayoutLine" l SET "exportedAt" = now() FROM "Participant" p
      WHERE l."payoutId" = ${payoutId}::uuid AND l."exportedAt" IS NULL AND p."id" = l."participantId"
        AND p."userId" = ANY (${lines.map((line) => line.person_id)}::uuid[])`;
    await audit(tx, {
      action: "payout.exported",
      actorId: user.id,
      projectId: project.id,
      details: { payoutId },
    });
    return { name: `${project.simulated ? "simulated-" : ""}payout-${number}`, lines };
  });
}

const studiesOf = (lines: Line[]): (string | null)[] => [...new Set(lines.map((line) => line.study_id))];

export const exportPayout = defineUseCase({
  permission: "project:manage",
  input: inPayout,
  // Downloading it marks it as sent.
  allowsToken: ({ writes }) => writes,
  async run(access, { payoutId }): Promise<Download> {
    const { name, lines } = await listOf(access, payoutId);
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
    const { name, lines } = await listOf(access, payoutId, (all) => {
      const chosen = all.filter((line) => line.prolific_pid && (!studyId || line.study_id === studyId));
      const studies = studiesOf(chosen);
      if (studies.length <= 1) return chosen;
      throw invalidField("studyId", message("campaigns.errors.nameStudy", { studies: studies.join(", ") }));
    });
    return {
      fileName: `${[name, ...studiesOf(lines), "bonuses"].join("-")}.txt`,
      contentType: "text/plain; charset=utf-8",
      body: lines.map((line) => `${line.prolific_pid},${line.amount}\n`).join(""),
    };
  },
});
