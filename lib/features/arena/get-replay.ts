import { z } from "zod";
import type { Condition } from "@/lib/domain/avalon/method";
import type { GameAction } from "@/lib/domain/avalon/moves";
import type { AvalonRole } from "@/lib/domain/avalon/rules";
import { type GameView, viewOf } from "@/lib/domain/avalon/view";
import type { Decided } from "@/lib/models/avalon/decide";
import { found, notFound } from "@/lib/server/errors";
import type { Game, GameTurn } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { inGame, loadGame, requireOnlooker } from "./load-game";

/** A move with what lay behind it. `at` is the place in the history of the event that it led to. */
export type TurnDetail = Pick<GameTurn, "id" | "at" | "seat" | "method" | "defaulted" | "held"> & {
  action: GameAction | null;
  decided: Decided | null;
};

export type Replay = Pick<Game, "id" | "tournamentId" | "deal" | "started" | "holdsSpeech"> & {
  name: string;
  language: string;
  methods: Condition;
  live: boolean;
  view: GameView;
  /** Only when seeing all. */
  secrets: { roles: AvalonRole[]; people: number[]; turns: TurnDetail[] } | null;
  /** A speech waits for an admin, who can read it when seeing all. */
  waiting: boolean;
};

export const getReplay = defineUseCase({
  permission: "project:manage",
  input: inGame.extend({
    /** A number is a seat, from 0. */
    as: z.union([z.enum(["public", "all"]), z.coerce.number().int().min(0)]).default("public"),
  }),
  async run({ user }, { projectId, gameId, as }): Promise<Replay> {
    const game = await loadGame(db(), gameId, projectId);
    requireOnlooker(game, user.id);
    const { id, tournamentId, deal, started, holdsSpeech, tournament, settings, state } = game;
    const seat = typeof as === "number" ? as : null;
    if (seat !== null && seat >= state.roles.length) throw notFound();

    async function secrets(): Promise<Replay["secrets"]> {
      const turns = await db().gameTurn.findMany({
        where: { gameId, purpose: "play", OR: [{ position: { not: null } }, { held: true }] },
        select: {
          id: true,
          at: true,
          seat: true,
          method: true,
          defaulted: true,
          held: true,
          action: true,
          decided: true,
        },
        orderBy: [{ at: "asc" }, { seat: "asc" }],
      });
      return {
        roles: state.roles,
        people: game.seats.map((taken) => taken.seat),
        turns: turns as TurnDetail[],
      };
    }
    return {
      ...{ id, tournamentId, deal, started, holdsSpeech, name: tournament.name, language: settings.language },
      methods: found(settings.conditions[game.condition]),
      live: !state.ending && tournament.status === "running",
      view: viewOf(state, seat),
      secrets: as === "all" ? await secrets() : null,
      waiting: (await db().gameTurn.count({ where: { gameId, held: true } })) > 0,
    };
  },
});
