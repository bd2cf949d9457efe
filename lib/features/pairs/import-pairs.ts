import { z } from "zod";
import { contentOf, hasGeneration, hasUnderstanding, type PairContent } from "@/lib/domain/pair";
import { flag, problemsShown, upload } from "@/lib/domain/upload";
import type { FileProblem } from "@/lib/formats/file-problem";
import { readPairs } from "@/lib/formats/read-pairs";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { missingPhenomena } from "../phenomena/missing-phenomena";
import { insertPairs } from "./insert-pairs";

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
    const { items, problems, warnings } = readPairs(bytes, fileName, { answersFrom });
    if (!project.simulated && items.some((item) => item.simulated)) {
      throw new AppError("invalid", message("errors.simulatedFile"));
    }
    const phenomena = items.flatMap((item) => item.phenomenon);
    const report: PairImport = {
      read: items.length,
      understandingOnly: items.filter((item) => !hasGeneration(item)).length,
      generationOnly: items.filter((item) => !hasUnderstanding(item)).length,
      newPhenomena: await missingPhenomena(db(), projectId, phenomena),
      firstPair: items[0] ? contentOf(items[0]) : null,
      problems: problems.slice(0, problemsShown),
      problemCount: problems.length,
      warnings: warnings.slice(0, problemsShown),
      added: null,
    };
    if (preview) return report;
    refuseProblems(problems);

    return transaction(async (tx) => {
      // Writers are offered a new phenomenon only once someone has given it a guideline.
      await tx.phenomenon.createMany({
        data: report.newPhenomena.map((name) => ({ projectId, name, guideline: "", offered: false })),
        skipDuplicates: true,
      });
      const pairs = items.map((item) => ({ ...item, externalId: item.id, modelWritten: item.model_written }));
      const { length: added } = await insertPairs(
        tx,
        { project, source: "import", userId: user.id, accept },
        pairs,
      );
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
