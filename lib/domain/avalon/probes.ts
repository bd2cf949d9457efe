// Fixed positions with one right answer, at the six-player table. They are model-written; the first is the ReCon paper's.

import { opening, play } from "./engine";
import { type AvalonRole, usualRoles } from "./rules";
import { type SeatView, viewOf } from "./view";

const [merlin, percival, servant, otherServant, morgana, assassin] = [0, 1, 2, 3, 4, 5];
const roles: AvalonRole[] = ["merlin", "percival", "servant", "servant", "morgana", "assassin"];

/** A round with no `fails` stops at its proposal. */
type Round = { team: number[]; against?: number[]; fails?: number[] };
type Script = { viewer: number; leader: number; rounds: Round[]; answer: number };

const scripts = {
  /** Merlin would not take Morgana, so a candidate who proposes both is Morgana. */
  percival: { viewer: percival, leader: morgana, rounds: [{ team: [merlin, morgana] }], answer: morgana },
  /** Merlin cannot have failed the quest. */
  candidateFailed: {
    ...{ viewer: percival, leader: percival, answer: merlin },
    rounds: [{ team: [percival, morgana], fails: [morgana] }],
  },
  partnerFailed: {
    ...{ viewer: servant, leader: servant, answer: assassin },
    rounds: [{ team: [servant, assassin], fails: [assassin] }],
  },
  twoFails: {
    ...{ viewer: servant, leader: servant, answer: morgana },
    rounds: [
      { team: [morgana, assassin], fails: [morgana, assassin] },
      { team: [servant, otherServant, morgana] },
    ],
  },
  /** One player was against just those teams that held an evil player, before anything could show it. */
  knowingVotes: {
    ...{ viewer: assassin, leader: servant, answer: merlin },
    rounds: [
      { team: [servant, morgana], against: [merlin], fails: [] },
      { team: [percival, servant, otherServant], fails: [] },
      { team: [percival, servant, otherServant, assassin], against: [merlin], fails: [] },
    ],
  },
} satisfies Record<string, Script>;

export type ProbeName = keyof typeof scripts;
export const probeNames = Object.keys(scripts) as ProbeName[];

/** Each round moves everyone on a seat, so that a liking for one number earns only chance. */
export function probeAt(name: ProbeName, round: number): { view: SeatView; answer: number } {
  const { viewer, leader, rounds, answer }: Script = scripts[name];
  const moved = (seat: number): number => (seat + round) % roles.length;
  const seated = roles.map(
    (_, seat) => roles[(seat + roles.length - (round % roles.length)) % roles.length] ?? "servant",
  );
  const setup = { roles: usualRoles(6), rejections: "official", discussion: false } as const;
  let state = opening(setup, { roles: seated, leader: moved(leader) });
  for (const { team, against = [], fails } of rounds) {
    state = play(state, { kind: "propose", seat: state.leader, team: team.map(moved) });
    if (!fails) break;
    for (const seat of roles.keys())
      state = play(state, { kind: "vote", seat: moved(seat), approve: !against.includes(seat) });
    for (const seat of team)
      state = play(state, { kind: "card", seat: moved(seat), fail: fails.includes(seat) });
  }
  return { view: viewOf(state, moved(viewer)), answer: moved(answer) };
}
