import { z } from "zod";
import type { Breakdowns } from "@/lib/domain/error-rate";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { phenomenonName } from "@/lib/domain/pair";
import { type Outcome, outcomes } from "@/lib/domain/round";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type AttemptView, attemptView, outcomeOf } from "./attempt-rules";
import { breakDownRound } from "./break-down-round";
import { withOutcome } from "./count-outcomes";
import { type RoundRow, summariseRounds } from "./summarise-rounds";

export type AttemptRow = AttemptView & {
  outcome: Outcome | "waiting";
  writer: string;
  model: string;
  /** The pair whose situation it was, and the hard item that it became. */
  situationPairId: string;
  pairId: string | null;
  context: string;
  task: string | null;
  language: string;
};

export type RoundDetail = { round: RoundRow; by: Breakdowns; attempts: Page<AttemptRow> };

/** The filters narrow the list of attempts, and leave the rates as they are. */
export const getRound = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    roundId: z.uuid(),
    ...pagedByRow,
    outcome: z.enum(outcomes).optional(),
    phenomenon: phenomenonName.optional(),
    writer: z.uuid().optional(),
    endpoint: z.uuid().optional(),
  }),
  async run(
    _,
    { projectId, roundId, page, cursor, outcome, phenomenon, writer, endpoint },
  ): Promise<RoundDetail> {
    const round = found((await summariseRounds(projectId, roundId))[0]);
    const by = await breakDownRound(roundId);
    const where = {
      roundId,
      writerId: writer,
      endpointId: endpoint,
      ...(phenomenon && { revision: { phenomenon: { has: phenomenon } } }),
      ...(outcome && withOutcome(outcome)),
    };
    const attempts = await db().attempt.findMany({
      where,
      include: { writer: { select: { name: true } }, revision: true },
      orderBy: [{ askedAt: "desc" }, { id: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const rows = attempts.map(({ revision, ...attempt }) => ({
      ...attemptView(attempt),
      outcome: outcomeOf(attempt),
      writer: attempt.writer.name,
      model: by.model.find(({ id }) => id === attempt.endpointId)?.name ?? "",
      situationPairId: revision.pairId,
      pairId: attempt.pairId,
      context: revision.context,
      task: revision.prompt_for_generation,
      language: revision.language,
    }));
    return { round, by, attempts: pageOfRows(rows, await db().attempt.count({ where }), { page, cursor }) };
  },
});
