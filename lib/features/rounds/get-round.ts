import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type AttemptView, verdictOf } from "./attempt-rules";
import { type RoundRow, summariseRounds } from "./summarise-rounds";

export type AttemptRow = AttemptView & {
  writer: string;
  pairId: string;
  task: string | null;
  language: string;
  confirmed: boolean | null;
};

export const getRound = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ roundId: z.uuid(), page: pageNumber }),
  async run(_, { projectId, roundId, page }): Promise<{ round: RoundRow; attempts: Page<AttemptRow> }> {
    const round = found((await summariseRounds(projectId, roundId))[0]);
    const attempts = await db().attempt.findMany({
      where: { roundId },
      include: { writer: { select: { name: true } }, revision: true },
      orderBy: [{ askedAt: "desc" }, { id: "asc" }],
      ...pageWindow(page),
    });
    const rows = attempts.map(({ id, reply, writer, revision, confirmed, ...attempt }) => ({
      id,
      reply,
      verdict: verdictOf(attempt),
      writer: writer.name,
      pairId: revision.pairId,
      task: revision.prompt_for_generation,
      language: revision.language,
      confirmed,
    }));
    return { round, attempts: { rows, total: await db().attempt.count({ where: { roundId } }), page } };
  },
});
