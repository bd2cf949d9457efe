import { z } from "zod";
import { optionalText } from "../text";
import type { AvalonRole, Ending, Setup } from "./rules";

const seat = z.int().min(0).max(9);

export const speechCharacters = 2000;

/** What a player can do. Seats count from 0, and are shown as Player 1 and so on. */
export const gameAction = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("propose"), team: z.array(seat).max(10) }),
  /** An empty speech is silence. */
  z.object({ kind: z.literal("speak"), text: optionalText(speechCharacters) }),
  z.object({ kind: z.literal("vote"), approve: z.boolean() }),
  z.object({ kind: z.literal("card"), fail: z.boolean() }),
  z.object({ kind: z.literal("name"), target: seat }),
]);

export type GameAction = z.output<typeof gameAction>;
export type MoveKind = GameAction["kind"];
export type Move = GameAction & { seat: number };

/** `roles` is by seat. */
export type Deal = { roles: AvalonRole[]; leader: number };

/** A game is its deal and its moves, and nothing else. */
export type GameLog = { setup: Setup; deal: Deal; moves: Move[] };

export type QuestResult = { type: "quest"; team: number[]; fails: number; succeeded: boolean };

/** What the whole table sees. Votes come out together, and cards only as a count. */
export type PublicEvent =
  | { type: "proposed"; seat: number; team: number[] }
  | { type: "spoke"; seat: number; text: string }
  | { type: "voted"; approvals: boolean[]; passed: boolean }
  | { type: "unvoted" }
  | QuestResult
  | { type: "named"; seat: number; target: number }
  | { type: "ended"; ending: Ending; roles: AvalonRole[] };
