import type { PublicEvent, QuestResult } from "./moves";
import type { AvalonRole } from "./rules";

/** What lies on the table once these events have happened. */
export type Board = {
  quests: QuestResult[];
  rejected: number;
  /** Of the last proposal, until its quest or its rejection has been followed by another. */
  leader: number | null;
  team: number[];
  approvals: boolean[] | null;
  speaker: number | null;
  /** Known to all at the end. */
  roles: AvalonRole[] | null;
};

export function boardOf(history: PublicEvent[]): Board {
  const board: Board = {
    quests: [],
    rejected: 0,
    leader: null,
    team: [],
    approvals: null,
    speaker: null,
    roles: null,
  };
  for (const event of history) {
    board.speaker = event.type === "spoke" ? event.seat : null;
    if (event.type === "proposed")
      Object.assign(board, { leader: event.seat, team: event.team, approvals: null });
    if (event.type === "voted") board.approvals = event.approvals;
    if (event.type === "voted" && !event.passed) board.rejected++;
    if (event.type === "quest") Object.assign(board, { quests: [...board.quests, event], rejected: 0 });
    if (event.type === "ended") board.roles = event.roles;
  }
  return board;
}
