import { limits } from "@/lib/domain/limits";
import type { Spoken } from "@/lib/domain/mining/turn";
import { optionalText } from "@/lib/domain/text";
import { upload } from "@/lib/domain/upload";
import type { DialogueFormat } from "@/lib/formats/dialogue/read-dialogue";
import type { FileProblem } from "@/lib/formats/file-problem";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, invalidField } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { readSource } from "./mining.thread";
import { rulesOf, takeMiningTurn } from "./project-rules";
import { storeScan } from "./store-scan";

export type SourceReport = {
  format: DialogueFormat | null;
  turnCount: number;
  foundCount: number;
  firstTurns: Spoken[];
  problems: FileProblem[];
  problemCount: number;
  warnings: FileProblem[];
  /** Null in a preview. */
  sourceId: string | null;
};

const statement = optionalText(limits.nameCharacters).default("");

/** All or nothing. The file itself is never stored, only its masked turns. */
export const addSource = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ ...upload, credit: statement, licence: statement }),
  async run({ user }, { projectId, bytes, fileName, preview, credit, licence }): Promise<SourceReport> {
    const { version, rules } = await rulesOf(db(), projectId);
    const { report, turns, hash, scan } = await onThread<typeof readSource>(
      "mining",
      { bytes, fileName, rules },
      "readSource",
    );
    if (preview) return report;
    refuseProblems(report);
    if (!credit) throw invalidField("credit", message("mining.errors.creditMissing"));
    if (!licence) throw invalidField("licence", message("mining.errors.licenceMissing"));

    return transaction(async (tx) => {
      await takeMiningTurn(tx, projectId);
      if ((await rulesOf(tx, projectId)).version !== version)
        throw new AppError("conflict", message("mining.errors.changed"));
      const twin = await tx.dialogueSource.findFirst({
        where: { projectId, hash },
        select: { credit: true },
      });
      if (twin) throw new AppError("conflict", message("mining.errors.sourceExists", twin));
      const { format, turnCount } = report;
      const source = await tx.dialogueSource.create({
        data: { projectId, credit, licence, format: format ?? "log", hash, turns, turnCount },
        select: { id: true, projectId: true },
      });
      await storeScan(tx, source, scan);
      await audit(tx, {
        action: "dialogue.added",
        actorId: user.id,
        projectId,
        details: { sourceId: source.id, credit, licence },
      });
      return { ...report, sourceId: source.id };
    });
  },
});
