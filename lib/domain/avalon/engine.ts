// The rules of play. Every function is pure: a move gives a new state, and changes none.

import { type Message, message } from "@/lib/messages/message";
import { seededRandom, shuffled } from "@/lib/stats/random";
import type { Deal, GameLog, Move, MoveKind, PublicEvent, QuestResult } from "./moves";
import {
  type AvalonRole,
  type Ending,
  failsNeeded,
  mostProposals,
  questSizes,
  type Setup,
  sideOf,
} from "./rules";

export type Phase = MoveKind | "over";

/** All that is so, secrets included. Only `viewOf` may stand between this and a player. */
export type GameState = {
  setup: Setup;
  roles: AvalonRole[];
  history: PublicEvent[];
  phase: Phase;
  leader: number;
  /** Proposals rejected for this quest. */
  rejected: number;
  team: number[];
  /** Who is to move. In a vote or a quest, they may do so in any order. */
  due: number[];
  /** Who has approved, or played a fail card, so far in this phase. */
  marked: number[];
  quests: QuestResult[];
  /** For each quest, who played a fail card. */
  failedBy: number[][];
  ending: Ending | null;
};

/** The same seed gives the same seats and first leader under every condition. */
export function dealOf({ roles }: Setup, seed: string): Deal {
  const random = seededRandom(`deal:${seed}`);
  return { roles: shuffled(roles, random), leader: Math.floor(random() * roles.length) };
}

export function opening(setup: Setup, { roles, leader }: Deal): GameState {
  return {
    setup,
    roles,
    history: [],
    phase: "propose",
    leader,
    rejected: 0,
    team: [],
    due: [leader],
    marked: [],
    quests: [],
    failedBy: [],
    ending: null,
  };
}

export const teamSize = ({ setup, quests }: Pick<GameState, "setup" | "quests">): number =>
  questSizes(setup.roles.length)[quests.length] ?? 0;

/** Null for a move that the rules allow. */
export function whyIllegal(state: GameState, move: Move): Message | null {
  if (move.kind !== state.phase || !state.due.includes(move.seat)) return message("arena.errors.notYourTurn");
  const { roles } = state;
  switch (move.kind) {
    case "propose": {
      const [size, { team }] = [teamSize(state), move];
      const whole =
        team.length === size && team.every((seat, at) => seat in roles && team.indexOf(seat) === at);
      return whole ? null : message("arena.errors.teamSize", { size });
    }
    case "card":
      return move.fail && sideOf(roles[move.seat] ?? "servant") === "good"
        ? message("arena.errors.goodMustSucceed")
        : null;
    case "name":
      return move.target in roles && move.target !== move.seat ? null : message("arena.errors.nameAnother");
    default:
      return null;
  }
}

// The functions below change the copy that `play` has just made.

function begin(next: GameState, phase: Phase, due: number[], event?: PublicEvent): void {
  if (event) next.history = [...next.history, event];
  next.phase = phase;
  next.due = due;
  next.marked = [];
}

function end(next: GameState, ending: Ending): void {
  next.ending = ending;
  begin(next, "over", [], { type: "ended", ending, roles: next.roles });
}

function passLead(next: GameState): void {
  next.leader = (next.leader + 1) % next.roles.length;
  next.team = [];
  begin(next, "propose", [next.leader]);
}

function putToVote(next: GameState): void {
  const { rejections } = next.setup;
  if (rejections !== "official" && next.rejected + 1 === mostProposals[rejections])
    begin(next, "card", next.team, { type: "unvoted" });
  else
    begin(
      next,
      "vote",
      next.roles.map((_, seat) => seat),
    );
}

function countVotes(next: GameState): void {
  const { roles, marked } = next;
  const passed = 2 * marked.length > roles.length;
  begin(next, "card", next.team, {
    type: "voted",
    approvals: roles.map((_, seat) => marked.includes(seat)),
    passed,
  });
  if (passed) return;
  if (++next.rejected === mostProposals.official) end(next, "evilByRejections");
  else passLead(next);
}

function countCards(next: GameState): void {
  const { roles, team, marked, quests } = next;
  const succeeded = marked.length < failsNeeded(roles.length, quests.length);
  const result: QuestResult = { type: "quest", team, fails: marked.length, succeeded };
  next.quests = [...quests, result];
  next.failedBy = [...next.failedBy, marked];
  next.history = [...next.history, result];
  next.rejected = 0;
  if (next.quests.filter((quest) => quest.succeeded === succeeded).length < 3) passLead(next);
  else if (succeeded) begin(next, "name", [roles.indexOf("assassin")]);
  else end(next, "evilByQuests");
}

export function play(state: GameState, move: Move): GameState {
  const problem = whyIllegal(state, move);
  if (problem) throw new RangeError(`Seat ${move.seat} may not ${move.kind}: ${problem.key}`);
  const { seat } = move;
  const next = { ...state };
  const others = state.due.filter((other) => other !== seat);
  switch (move.kind) {
    case "propose":
      // In order of seat, so that the order of naming tells nothing.
      next.team = move.team.toSorted((a, b) => a - b);
      begin(next, "speak", [seat], { type: "proposed", seat, team: next.team });
      if (!state.setup.discussion) putToVote(next);
      break;
    case "speak": {
      const after = (seat + 1) % state.roles.length;
      begin(next, "speak", [after], { type: "spoke", seat, text: move.text });
      if (after === state.leader) putToVote(next);
      break;
    }
    case "vote":
    case "card":
      next.due = others;
      if (move.kind === "vote" ? move.approve : move.fail) next.marked = [...state.marked, seat];
      if (others.length === 0) (move.kind === "vote" ? countVotes : countCards)(next);
      break;
    case "name":
      next.history = [...state.history, { type: "named", seat, target: move.target }];
      end(next, state.roles[move.target] === "merlin" ? "evilByAssassination" : "good");
  }
  return next;
}

export function stateOf({ setup, deal, moves }: GameLog): GameState {
  return moves.reduce(play, opening(setup, deal));
}
