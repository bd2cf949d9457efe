import { z } from "zod";
import type { PairContent } from "@/lib/domain/pair";
import { flag, upload } from "@/lib/domain/upload";
import type { FileProblem } from "@/lib/formats/file-problem";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { db, takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { missingPhenomena } from "../phenomena/missing-phenomena";
import { insertPairs, type NewPair } from "./insert-pairs";
import type readPairFile from "./read-pair-file.thread";

export type PairImport = {
  read: number;
  understandingOnly: number;
  generationOnly: number;
  /** The phenomena that importing adds to the project. */
  newPhenomena: string[];
  firstPair: PairContent | null;
  problems: FileProblem[];
  problemCount: number;
  warnings: FileProblem[];
  /** Null in a preview. The rest of those read were in the project already. */
  added: number | null;
};

/** All or nothing: a file with any problem adds no pair. */
export const importPairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    ...upload,
    accept: flag,
    answersFrom: z.coerce
      .number()
      .pipe(z.literal([0, 1]))
      .optional(),
  }),
  async run(
    { user, project },
    { projectId, bytes, fileName, preview, accept, answersFrom },
  ): Promise<PairImport> {
    const file = await onThread<typeof readPairFile>("read-pair-file", { bytes, fileName, answersFrom });
    if (file.simulated && !project.simulated) throw new AppError("invalid", message("errors.simulatedFile"));
    const newPhenomena = await missingPhenomena(db(), projectId, file.phenomena);
    const report: PairImport = { ...file.summary, newPhenomena, added: null };
    if (preview) return report;
    refuseProblems(report);

    return transaction(async (tx) => {
      // Two files that share pairs could otherwise each wait for the other's rows.
      await takeTurn(tx, `imports:${projectId}`);
      // Writers are offered a new phenomenon only once someone has given it a guideline.
      await tx.phenomenon.createMany({
        data: report.newPhenomena.map((name) => ({ projectId, name, guideline: "", offered: false })),
        skipDuplicates: true,
      });
      const origin = { project, source: "import", userId: user.id, accept } as const;
      let added = 0;
      for (const json of file.jsonBatches) {
        added += (await insertPairs(tx, origin, JSON.parse(json) as NewPair[])).length;
      }
      await audit(tx, {
        action: "pairs.imported",
        actorId: user.id,
        projectId,
        details: { fileName, added, accept },
      });
      return { ...report, added };
    });
  },
});
