import { z } from "zod";
import type { Ending } from "@/lib/domain/avalon/rules";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import type { Game } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { findTournament, inTournament } from "./load-game";

export type GameRow = Pick<Game, "id" | "deal" | "condition" | "started" | "status"> & {
  ending: Ending | null;
  /** A speech waits for an admin. */
  waiting: boolean;
  /** The person who asks has a seat at it. */
  seated: boolean;
};

export const listGames = defineUseCase({
  permission: "project:manage",
  input: inTournament.extend({
    condition: z.coerce.number().int().min(0).max(99).optional(),
    ...pagedByRow,
  }),
  async run({ user }, { condition, page, cursor, ...input }): Promise<Page<GameRow>> {
    const where = { tournamentId: (await findTournament(input)).id, condition };
    const games = await db().game.findMany({
      where,
      select: {
        ...{ id: true, deal: true, condition: true, started: true, status: true, ending: true },
        turns: { where: { held: true }, select: { id: true } },
        seats: { where: { userId: user.id }, select: { seat: true } },
      },
      orderBy: [{ deal: "asc" }, { condition: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const rows = games.map(({ turns, seats, ending, ...game }) => ({
      ...game,
      ending: ending as Ending | null,
      waiting: turns.length > 0,
      seated: seats.length > 0,
    }));
    return pageOfRows(rows, await db().game.count({ where }), { page, cursor });
  },
});
