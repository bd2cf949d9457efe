import { playWithBots } from "@/lib/domain/avalon/bots";
import { modelMethods } from "@/lib/domain/avalon/method";
import { speechCharacters } from "@/lib/domain/avalon/moves";
import { probeAt, probeNames } from "@/lib/domain/avalon/probes";
import { mostProposals, type Side, sideOf, sides } from "@/lib/domain/avalon/rules";
import { type ArenaSettings, setupOf, speechMetrics } from "@/lib/domain/avalon/settings";
import { remembered, type SeatView, viewOf } from "@/lib/domain/avalon/view";
import type { Prices } from "@/lib/domain/cost";
import { speechComparisonRequest } from "@/lib/models/avalon/compare-speeches";
import { decide, type Occasion } from "@/lib/models/avalon/decide";
import { standInReply, totalUsage, type Usage, usageOf } from "../experiments/estimate-cost";

export type ArenaPrices = Record<Side | "judge", Prices | null>;

/** `mostCalls` is for the longest games that the rules allow, with every retry used. */
export type ArenaEstimate = Usage & { games: number; mostCalls: number };

/** A side's model and method, for each pair of them that differs. */
export type Prober = { side: Side; method: string };

const dealsWalked = 4;
const verdictTokens = 100;
const filler = (tokens: number): string => "x".repeat(4 * tokens);

/** The calls of one decision, with every limit reached and the first answer readable. */
function decision(occasion: Occasion, settings: ArenaSettings, prices: Prices | null): Usage {
  const calls: Usage[] = [];
  const steps = decide(occasion, { ...settings, retries: 0 });
  for (let state = steps.next(); !state.done; ) {
    const { request } = state.value;
    calls.push(usageOf(prices, request, request.decoding.maxTokens));
    state = steps.next(standInReply(filler(request.decoding.maxTokens)));
  }
  return totalUsage(calls);
}

/** The turns of some games between bots, whose speeches are as long as a model's may be. */
function walk(settings: ArenaSettings): SeatView[] {
  const views: SeatView[] = [];
  const text = filler(settings.maxTokens).slice(0, speechCharacters);
  for (let deal = 0; deal < dealsWalked; deal++) {
    playWithBots(setupOf(settings), `estimate:${deal}`, (state, { seat }) => {
      const view = viewOf(state, seat);
      if (view.phase === "card" && sideOf(view.own.role) === "good" && !settings.turnSeconds) return;
      views.push({
        ...view,
        history: view.history.map((event) => (event.type === "spoke" ? { ...event, text } : event)),
      });
    });
  }
  return views;
}

/** In a game in which every quest takes its last proposal, and the side leads each. */
function mostTurns({ roles, rejections }: ArenaSettings, side: Side): number {
  const seats = roles.filter((role) => sideOf(role) === side).length;
  return 5 * (mostProposals[rejections] * (2 * seats + 1) + seats) + 1;
}

export function arenaCost({
  settings,
  prices,
  probers,
}: {
  settings: ArenaSettings;
  prices: ArenaPrices;
  probers: Prober[];
}): ArenaEstimate {
  const { conditions, deals, positions, probeRounds, retries, language, maxTokens } = settings;
  const views = walk(settings);
  const parts: Usage[] = [];
  let mostCalls = 0;
  /** `count` decisions like these, and `most` at the very most. */
  function add(like: SeatView[], side: Side, method: string, count: number, most = count): void {
    const each = like.map((view) => decision({ view, method, seed: "" }, settings, prices[side]));
    parts.push(totalUsage(each, count / like.length));
    mostCalls += most * ((each[0]?.calls ?? 0) + retries);
  }

  for (const side of sides) {
    const own = views.filter((view) => sideOf(view.own.role) === side);
    // Every seventh is enough to give the mean length of a prompt.
    const some = own.filter((_, at) => at % 7 === 0);
    const methods = modelMethods(conditions, side);
    for (const method of methods) {
      const games = deals * conditions.filter((condition) => condition[side] === method).length;
      add(some, side, method, (games * own.length) / dealsWalked, games * mostTurns(settings, side));
    }
    if (methods.length < 2 || positions === 0) continue;
    const speaking = own.filter(({ phase }) => phase === "speak").filter((_, at) => at % 7 === 0);
    for (const method of methods) add(speaking, side, method, positions);
    const verdicts = positions * (methods.length - 1) * 2 * speechMetrics.length;
    const requests = speaking.map((view) =>
      speechComparisonRequest(
        remembered(view, settings.memory),
        [filler(maxTokens), filler(maxTokens)],
        "logic",
        language,
      ),
    );
    parts.push(
      totalUsage(
        requests.map((request) => usageOf(prices.judge, request, verdictTokens)),
        verdicts / requests.length,
      ),
    );
    mostCalls += verdicts;
  }
  const probes = probeNames.map((name) => probeAt(name, 0).view);
  for (const { side, method } of probers) add(probes, side, method, probes.length * probeRounds);
  return { ...totalUsage(parts), games: deals * conditions.length, mostCalls };
}
