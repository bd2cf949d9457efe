import type { AvalonRole } from "@/lib/domain/avalon/rules";
import { type SpeechMetric, speechMetrics } from "@/lib/domain/avalon/settings";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { flag } from "@/lib/domain/upload";
import { found } from "@/lib/server/errors";
import type { GameTurn } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { groupBy } from "@/lib/stats/group-by";
import { wholeSpeech } from "./comparisons";
import { preferencesIn } from "./judge-and-people";
import { findTournament, inTournament } from "./load-game";

export type ComparisonRow = Pick<GameTurn, "at" | "seat" | "method"> & {
  id: string;
  gameId: string;
  role: AvalonRole;
  baseline: string;
  /** The method's, then the baseline's. */
  speeches: string[];
  /** Each entry says whether the method's speech was preferred. */
  metrics: { metric: SpeechMetric; judge: (boolean | null)[]; people: boolean[] }[];
};

/** The rows behind the pairwise metrics. With `sampled`, only those that were drawn for linguists. */
export const listComparisons = defineUseCase({
  permission: "project:manage",
  input: inTournament.extend({ sampled: flag, ...pagedByRow }),
  async run(_, { sampled, page, cursor, ...input }): Promise<Page<ComparisonRow>> {
    const { id: tournamentId } = await findTournament(input);
    const where = { tournamentId, task: sampled ? { isNot: null } : undefined };
    const spoken = { omit: { occasion: true } };
    const comparisons = await db().speechComparison.findMany({
      where,
      include: {
        ...{ turn: spoken, baseline: spoken },
        verdicts: { select: { metric: true, methodWon: true }, orderBy: { methodFirst: "desc" } },
      },
      orderBy: { id: "asc" },
      ...rowWindow({ page, cursor }),
    });
    const people = groupBy(await preferencesIn(tournamentId), ({ id, metric }) => `${id} ${metric}`);
    const rows = comparisons.map(({ id, turn, baseline, verdicts }) => ({
      ...{ id, gameId: found(turn.gameId), at: turn.at, seat: turn.seat, role: turn.role as AvalonRole },
      ...{ method: turn.method, baseline: baseline.method },
      speeches: [turn, baseline].map((answer) => wholeSpeech(answer) ?? ""),
      metrics: speechMetrics.map((metric) => ({
        metric,
        judge: verdicts.filter((verdict) => verdict.metric === metric).map(({ methodWon }) => methodWon),
        people: (people.get(`${id} ${metric}`) ?? []).map(({ methodWon }) => methodWon),
      })),
    }));
    return pageOfRows(rows, await db().speechComparison.count({ where }), { page, cursor });
  },
});
