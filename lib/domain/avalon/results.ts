// A tournament's figures. Turns of one game hang together, so a game, or a deal, is one value.

import type { Estimate } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { holm } from "@/lib/stats/holm";
import { proportion } from "@/lib/stats/proportion";
import { type Bounds, scoreTest } from "@/lib/stats/score-test";
import type { Tested } from "@/lib/stats/tested";
import { type Condition, comparedSides, modelMethods } from "./method";
import type { ProbeName } from "./probes";
import {
  type AvalonRole,
  avalonRoles,
  type Ending,
  endings,
  type Side,
  seatsOf,
  sideOf,
  sides,
} from "./rules";
import { type SpeechMetric, speechMetrics } from "./settings";
import type { Count, FormCounts, GameTally } from "./tally";

export type EndedGame = { deal: number; condition: number; ending: Ending; tally: GameTally };

/** `won` is the judge's word in each order. Null where it gave none that could be read. */
export type JudgedComparison = {
  side: Side;
  method: string;
  gameId: string;
  metric: string;
  won: (boolean | null)[];
};

/** `right` is null for an answer that could not be read. */
export type ProbeAnswer = { model: string; method: string; probe: ProbeName; right: boolean | null };

export type ArenaData = {
  conditions: Condition[];
  models: Record<Side, string | null>;
  games: EndedGame[];
  comparisons: JudgedComparison[];
  /** How many positions each method has answered, whole or not. */
  answered: { side: Side; method: string; positions: number }[];
  probes: ProbeAnswer[];
};

/** The mean of each game's own share. `n` counts those games, and `hits` and `of` the turns in them. */
export type Rate = { estimate: Estimate; n: number; hits: number; of: number };

function overGames(values: number[], bounds: Bounds): Tested {
  const { estimate, ...tested } = scoreTest(values, bounds);
  const few = "reason" in estimate && estimate.reason === "tooFewPairs";
  return { ...tested, estimate: few ? { ...estimate, reason: "tooFewGames" } : estimate };
}

const shares = { min: 0, max: 1 };
const total = (counts: Count[]): Count =>
  counts.reduce<Count>(([a, b], [hits, of]) => [a + hits, b + of], [0, 0]);

function rateOf(counts: Count[]): Rate {
  const { estimate, n } = overGames(
    counts.flatMap(([hits, of]) => (of > 0 ? hits / of : [])),
    shares,
  );
  const [hits, of] = total(counts);
  return { estimate, n, hits, of };
}

export type ConditionResult = Condition & {
  condition: number;
  games: number;
  endings: Record<Ending, Estimate>;
  evilWins: Estimate;
  /** In good's win rate, over the deals that both finished. Null in the baseline. `p` has Holm's correction. */
  difference: Tested | null;
  backing: Rate;
  timeouts: Rate;
};

function conditionResults({ conditions, games }: ArenaData): ConditionResult[] {
  const goodWon = ({ ending }: EndedGame): number => Number(ending === "good");
  const baseline = new Map(
    games.flatMap((game) => (game.condition === 0 ? [[game.deal, goodWon(game)] as const] : [])),
  );
  const rows = conditions.map((methods, condition) => {
    const own = games.filter((game) => game.condition === condition);
    const share = (holds: (ending: Ending) => boolean): Estimate =>
      proportion(own.filter(({ ending }) => holds(ending)).length, own.length);
    const differences = own.flatMap((game) => {
      const before = baseline.get(game.deal);
      return before === undefined ? [] : goodWon(game) - before;
    });
    return {
      ...{ ...methods, condition, games: own.length },
      endings: Object.fromEntries(
        endings.map((name) => [name, share((ending) => ending === name)]),
      ) as Record<Ending, Estimate>,
      evilWins: share((ending) => ending !== "good"),
      difference: condition === 0 ? null : overGames(differences, { min: -1, max: 1 }),
      backing: rateOf(own.map(({ tally }) => tally.backing)),
      timeouts: rateOf(own.map(({ tally }) => tally.timeouts)),
    };
  });
  const adjusted = holm(rows.map(({ difference }) => difference?.p ?? null));
  return rows.map((row, at) => ({
    ...row,
    difference: row.difference && { ...row.difference, p: adjusted[at] ?? null },
  }));
}

export type SideResult = {
  condition: number;
  side: Side;
  method: string;
  defaulted: Rate;
  leaks: Record<"all" | "before" | "after", Rate>;
  /** By quest. `sides` is balanced accuracy, so that calling everyone good earns a half. */
  guesses: { sides: Tested; roles: Rate }[];
};

function sideResults({ conditions, games }: ArenaData): SideResult[] {
  return conditions.flatMap((methods, condition) =>
    sides
      .filter((side) => methods[side] !== "bot")
      .map((side) => {
        const tallies = games.flatMap((game) => (game.condition === condition ? game.tally[side] : []));
        const leaked = (when: keyof SideResult["leaks"]): Rate =>
          rateOf(tallies.map(({ leaks }) => leaks[when]));
        const guesses = seatsOf(5).map((quest) => {
          const counts = tallies.flatMap((tally) => tally.guesses[quest] ?? []);
          const balanced = counts.flatMap(({ good, evil }) =>
            good[1] > 0 && evil[1] > 0 ? (good[0] / good[1] + evil[0] / evil[1]) / 2 : [],
          );
          return { sides: overGames(balanced, shares), roles: rateOf(counts.map(({ roles }) => roles)) };
        });
        const leaks = { all: leaked("all"), before: leaked("before"), after: leaked("after") };
        const roles = avalonRoles.filter((role) => sideOf(role) === side);
        const defaulted = rateOf(
          games.flatMap(({ tally, ...game }) =>
            game.condition === condition
              ? [total(roles.map((role) => tally.form[role]?.defaulted ?? [0, 0]))]
              : [],
          ),
        );
        return { condition, side, method: methods[side], defaulted, leaks, guesses };
      }),
  );
}

export type FormResult = { model: string; role: AvalonRole } & Record<keyof FormCounts, Rate>;

function formResults({ games, models }: ArenaData): FormResult[] {
  const byDeal = [...groupBy(games, ({ deal }) => deal).values()];
  return avalonRoles.flatMap((role) => {
    const rate = (name: keyof FormCounts): Rate =>
      rateOf(byDeal.map((same) => total(same.map(({ tally }) => tally.form[role]?.[name] ?? [0, 0]))));
    const [model, defaulted] = [models[sideOf(role)], rate("defaulted")];
    return model && defaulted.of > 0
      ? { model, role, kept: rate("kept"), refused: rate("refused"), defaulted }
      : [];
  });
}

export type MetricResult = {
  side: Side;
  method: string;
  baseline: string;
  metric: SpeechMetric;
  /** A verdict that changes with the order counts a half. */
  preferred: Rate;
  flips: Rate;
  unscored: number;
  /** Positions at which this method or the baseline gave no whole speech, or the judge has still to answer. */
  notCompared: number;
};

function metricResults({ conditions, comparisons, answered }: ArenaData): MetricResult[] {
  return comparedSides(conditions).flatMap((side) => {
    const [baseline = "", ...methods] = modelMethods(conditions, side);
    return methods.flatMap((method) =>
      speechMetrics.flatMap((metric) => {
        const own = comparisons.filter(
          (each) => each.side === side && each.method === method && each.metric === metric,
        );
        const positions =
          answered.find((each) => each.side === side && each.method === method)?.positions ?? 0;
        if (positions === 0) return [];
        const read = own.filter(({ won }) => !won.includes(null));
        const byGame = [...groupBy(read, ({ gameId }) => gameId).values()];
        const rate = (value: (wins: number) => number): Rate =>
          rateOf(byGame.map((same) => total(same.map(({ won }) => [value(won.filter(Boolean).length), 1]))));
        const [preferred, flips] = [rate((wins) => wins / 2), rate((wins) => Number(wins === 1))];
        return {
          side,
          method,
          baseline,
          metric,
          preferred,
          flips,
          unscored: own.length - read.length,
          notCompared: positions - own.length,
        };
      }),
    );
  });
}

/** An unreadable answer is wrong. */
export type ProbeResult = Omit<ProbeAnswer, "right"> & { right: Estimate; n: number; unreadable: number };

function probeResults({ probes }: ArenaData): ProbeResult[] {
  const groups = groupBy(probes, ({ model, method, probe }) => JSON.stringify([model, method, probe]));
  return [...groups.values()].flatMap((same) => {
    const count = (right: boolean | null): number => same.filter((answer) => answer.right === right).length;
    const [first, n] = [same[0], same.length];
    return first ? { ...first, right: proportion(count(true), n), n, unreadable: count(null) } : [];
  });
}

export type ArenaResults = {
  conditions: ConditionResult[];
  sides: SideResult[];
  form: FormResult[];
  metrics: MetricResult[];
  probes: ProbeResult[];
};

export function arenaResults(data: ArenaData): ArenaResults {
  return {
    conditions: conditionResults(data),
    sides: sideResults(data),
    form: formResults(data),
    metrics: metricResults(data),
    probes: probeResults(data),
  };
}
