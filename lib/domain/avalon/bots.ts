// AvalonBench's rule bots, as docs/arena.md describes them. Sets of seats are bit masks here, for speed.

import { groupBy } from "@/lib/stats/group-by";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { dealOf, type GameState, opening, play, teamSize } from "./engine";
import type { GameAction, Move, QuestResult } from "./moves";
import {
  type AvalonRole,
  type Ending,
  endings,
  evilCount,
  failsNeeded,
  type RejectionRule,
  type Setup,
  seatsOf,
  sideOf,
} from "./rules";
import { type SeatView, viewOf } from "./view";

type Random = () => number;

const maskOf = (seats: number[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0);

function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest; rest &= rest - 1) size++;
  return size;
}

/** Every set of seats, by the number of players and then by its size. */
const subsets = seatsOf(11).map((players) => groupBy(seatsOf(2 ** players), sizeOf));

function favouredTeams(view: SeatView): number[] {
  const { setup, quests, own } = view;
  const players = setup.roles.length;
  const results = quests.map(({ team, fails, succeeded }) => ({ team: maskOf(team), fails, succeeded }));
  const placements = (subsets[players]?.get(evilCount(players)) ?? []).filter(
    (evil) => !(evil & (1 << own.seat)) && results.every(({ team, fails }) => sizeOf(evil & team) >= fails),
  );
  const teams = subsets[players]?.get(teamSize(view)) ?? [];
  const clean = teams.map((team) => placements.reduce((count, evil) => count + Number(!(evil & team)), 0));
  const most = Math.max(...clean);
  const likeliest = teams.filter((_, at) => clean[at] === most);

  const proven = results.reduce(
    (largest, { team, succeeded }) => (succeeded && sizeOf(team) > sizeOf(largest) ? team : largest),
    0,
  );
  const inside = likeliest.filter((team) => (team & proven) === team);
  const around = likeliest.filter((team) => (team & proven) === proven);
  return [inside, around].find((preferred) => preferred.length > 0) ?? likeliest;
}

/** They change only with the quests, and a state keeps its list of those until the next one. */
const favoured = new WeakMap<QuestResult[], number[][]>();

function favouredBy(view: SeatView): number[] {
  let bySeat = favoured.get(view.quests);
  if (!bySeat) {
    bySeat = [];
    favoured.set(view.quests, bySeat);
  }
  const teams = bySeat[view.own.seat] ?? favouredTeams(view);
  bySeat[view.own.seat] = teams;
  return teams;
}

const infers = ({ own }: SeatView): boolean => own.role === "servant" || own.role === "percival";

/** The others that it does not know to be evil, in a random order. */
export const unsuspected = ({ setup, own }: SeatView, random: Random): number[] =>
  shuffled(
    setup.roles.map((_, seat) => seat).filter((seat) => seat !== own.seat && !own.evil.includes(seat)),
    random,
  );

function proposal(view: SeatView, random: Random): number[] {
  if (!infers(view)) return [view.own.seat, ...unsuspected(view, random)].slice(0, teamSize(view));
  const teams = favouredBy(view);
  const team = teams[Math.floor(random() * teams.length)] ?? 0;
  return seatsOf(view.setup.roles.length).filter((seat) => team & (1 << seat));
}

const evilOnTeam = ({ team, own }: SeatView): number[] =>
  team.filter((seat) => own.evil.includes(seat) || (seat === own.seat && sideOf(own.role) === "evil"));

function approves(view: SeatView): boolean {
  if (infers(view)) return favouredBy(view).includes(maskOf(view.team));
  return evilOnTeam(view).length > 0 === (sideOf(view.own.role) === "evil");
}

const remarks = {
  en: ["I am against this team.", "I am for this team."],
  zh: ["我反对这支队伍。", "我支持这支队伍。"],
};

export function botAction(view: SeatView, random: Random, language: keyof typeof remarks = "en"): GameAction {
  switch (view.phase) {
    case "propose":
      return { kind: "propose", team: proposal(view, random) };
    case "speak":
      return { kind: "speak", text: remarks[language][Number(approves(view))] ?? "" };
    case "vote":
      return { kind: "vote", approve: approves(view) };
    case "card": {
      // The evil players in the lowest seats play as many fail cards as the quest needs, and no more.
      const place = evilOnTeam(view).indexOf(view.own.seat);
      return {
        kind: "card",
        fail: place >= 0 && place < failsNeeded(view.setup.roles.length, view.quests.length),
      };
    }
    default:
      return { kind: "name", target: unsuspected(view, random)[0] ?? 0 };
  }
}

/** `seen` hears of each move, with the state in which it was made. */
export function playWithBots(
  setup: Setup,
  seed: string,
  seen?: (state: GameState, move: Move) => void,
): GameState {
  const random = seededRandom(`bots:${seed}`);
  let state = opening(setup, dealOf(setup, seed));
  for (let seat = state.due[0]; seat !== undefined; seat = state.due[0]) {
    const move = Object.assign(botAction(viewOf(state, seat), random), { seat });
    seen?.(state, move);
    state = play(state, move);
  }
  return state;
}

export const avalonBenchRoles: AvalonRole[] = ["merlin", "servant", "servant", "assassin", "minion"];

/** The share of games that end each way. */
export function botShares(games: number, seed: number, rejections: RejectionRule): Record<Ending, number> {
  const setup = { roles: avalonBenchRoles, rejections, discussion: false };
  const counts = { good: 0, evilByQuests: 0, evilByAssassination: 0, evilByRejections: 0 };
  for (let game = 0; game < games; game++) {
    const { ending } = playWithBots(setup, `${seed}:${game}`);
    if (ending) counts[ending]++;
  }
  for (const ending of endings) counts[ending] /= games;
  return counts;
}
