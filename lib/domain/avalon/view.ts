import type { GameState, Phase } from "./engine";
import type { PublicEvent, QuestResult } from "./moves";
import { type AvalonRole, type Setup, sideOf } from "./rules";

/** What a role is shown at the deal. */
export type Sight = { evil: number[]; merlinOrMorgana: number[] };

export type Secrets = Sight & {
  seat: number;
  role: AvalonRole;
  /** The quests, from 0, on which this seat played a fail card. */
  failed: number[];
};

/** Written out field by field, so that nothing added to the state can slip into it. */
export type GameView = {
  setup: Setup;
  history: PublicEvent[];
  phase: Phase;
  leader: number;
  rejected: number;
  team: number[];
  quests: QuestResult[];
  /** Null for the public. */
  own: Secrets | null;
};

export type SeatView = GameView & { own: Secrets };

function seesAsEvil(viewer: AvalonRole, other: AvalonRole): boolean {
  if (sideOf(other) === "good") return false;
  if (viewer === "merlin") return other !== "mordred";
  return sideOf(viewer) === "evil" && viewer !== "oberon" && other !== "oberon";
}

function secretsOf({ roles, failedBy }: GameState, seat: number): Secrets {
  const role = roles[seat];
  if (!role) throw new RangeError(`There is no seat ${seat}`);
  const own: Secrets = { seat, role, evil: [], merlinOrMorgana: [], failed: [] };
  roles.forEach((other, at) => {
    if (at !== seat && seesAsEvil(role, other)) own.evil.push(at);
    if (role === "percival" && (other === "merlin" || other === "morgana")) own.merlinOrMorgana.push(at);
  });
  failedBy.forEach((seats, quest) => {
    if (seats.includes(seat)) own.failed.push(quest);
  });
  return own;
}

/** Without all but the latest speeches, so that a long game still fits in a model's context. */
export function remembered(view: SeatView, speeches: number): SeatView {
  const spoken = view.history.filter(({ type }) => type === "spoke");
  const forgotten = new Set(spoken.slice(0, -speeches));
  return { ...view, history: view.history.filter((event) => !forgotten.has(event)) };
}

/** The one way from a game to what a seat, or the public, may know of it. Bots, prompts and pages get only this. */
export function viewOf(state: GameState, seat: number): SeatView;
export function viewOf(state: GameState, seat: number | null): GameView;
export function viewOf(state: GameState, seat: number | null): GameView {
  const { setup, history, phase, leader, rejected, team, quests } = state;
  return {
    setup,
    history,
    phase,
    leader,
    rejected,
    team,
    quests,
    own: seat === null ? null : secretsOf(state, seat),
  };
}
