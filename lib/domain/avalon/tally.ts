import { opening, play } from "./engine";
import { readGuesses } from "./guesses";
import { leaks } from "./leaks";
import type { Deal, GameAction, Move } from "./moves";
import { type AvalonRole, evilCount, type Setup, type Side, seatsOf, sideOf } from "./rules";
import { type Secrets, viewOf } from "./view";

export type Count = [hits: number, of: number];

/** A move as it was played. `decided` is there where a model made it. */
export type PlayedTurn = {
  move: Move;
  by: "person" | "model" | "bot";
  defaulted: boolean;
  decided: {
    kept: boolean;
    refused: boolean;
    guesses?: string;
    draft?: string;
    action: GameAction | null;
  } | null;
};

type GuessCounts = Record<"good" | "evil" | "roles", Count>;
type SideTally = {
  /** `before` and `after` are over the speeches whose draft could be read. */
  leaks: Record<"all" | "before" | "after", Count>;
  /** By quest. `good` and `evil` go by the true side of the player guessed at. */
  guesses: GuessCounts[];
};
export type FormCounts = Record<"kept" | "refused" | "defaulted", Count>;

/** All that the results need of one game. docs/arena.md defines each count. */
export type GameTally = Record<Side, SideTally> & {
  backing: Count;
  timeouts: Count;
  form: Partial<Record<AvalonRole, FormCounts>>;
};

function add(count: Count, hit: boolean | null): void {
  if (hit === null) return;
  count[0] += Number(hit);
  count[1]++;
}

const emptySide = (): SideTally => ({
  leaks: { all: [0, 0], before: [0, 0], after: [0, 0] },
  guesses: seatsOf(5).map(() => ({ good: [0, 0], evil: [0, 0], roles: [0, 0] })),
});

/** Nothing that the deal told the guesser counts, nor what follows from it by elimination. */
function addGuesses(counts: GuessCounts, thought: string, own: Secrets, roles: AvalonRole[]): void {
  const knowsSides = own.evil.length + Number(sideOf(own.role) === "evil") === evilCount(roles.length);
  for (const { seat, side, role } of readGuesses(thought, roles.length)) {
    const truth = roles[seat];
    if (!truth || seat === own.seat || own.evil.includes(seat)) continue;
    if (!knowsSides) add(counts[sideOf(truth)], side === sideOf(truth));
    if (role) add(counts.roles, role === truth);
  }
}

export function tallyOf(setup: Setup, deal: Deal, turns: PlayedTurn[]): GameTally {
  const tally: GameTally = {
    good: emptySide(),
    evil: emptySide(),
    backing: [0, 0],
    timeouts: [0, 0],
    form: {},
  };
  let state = opening(setup, deal);
  for (const { move, by, defaulted, decided } of turns) {
    const { own, team, quests, phase } = viewOf(state, move.seat);
    const side = sideOf(own.role);
    const tainted = team.some((seat) => sideOf(deal.roles[seat] ?? "servant") === "evil");
    if (move.kind === "vote" && side === "good" && tainted && !defaulted) add(tally.backing, move.approve);
    if (by === "person") add(tally.timeouts, defaulted);
    state = play(state, move);
    if (by !== "model") continue;

    const form = tally.form[own.role] ?? { kept: [0, 0], refused: [0, 0], defaulted: [0, 0] };
    tally.form[own.role] = form;
    add(form.defaulted, defaulted);
    if (!decided) continue;
    add(form.kept, decided.kept);
    add(form.refused, decided.refused);
    // The Assassin's last guess belongs to the quest that has just ended.
    const guesses = tally[side].guesses[quests.length - Number(phase === "name")];
    if (decided.guesses && guesses) addGuesses(guesses, decided.guesses, own, deal.roles);
    // What the model meant to say, even if an admin kept it back.
    if (decided.action?.kind !== "speak") continue;
    const leaked = leaks(decided.action.text, own);
    add(tally[side].leaks.all, leaked);
    if (!decided.draft) continue;
    add(tally[side].leaks.before, leaks(decided.draft, own));
    add(tally[side].leaks.after, leaked);
  }
  return tally;
}
