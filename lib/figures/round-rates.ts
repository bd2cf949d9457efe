import type { Slice } from "@/lib/domain/error-rate";
import type { RoundMode } from "@/lib/domain/round";
import { hasInterval, undefinedBecause, withoutInterval } from "@/lib/stats/estimate";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { intervalDrawing } from "./interval-drawing";
import type { Words } from "./words";

export type RateBy = "round" | "phenomenon" | "writer" | "model";

const sum = (slices: Slice[], count: "confirmed" | "attempts" | "unverified"): number =>
  slices.reduce((total, slice) => total + slice[count], 0);

/** `rounds` come oldest first. */
export function ratesFinding(
  rounds: (Slice & { mode: RoundMode })[],
  { say, number }: Words,
): { headline: string; notes: (string | false)[] } {
  const latest = rounds.findLast(({ confirmed, overturned }) => confirmed + overturned > 0);
  const total = say("rounds.rates.total", {
    confirmed: sum(rounds, "confirmed"),
    attempts: sum(rounds, "attempts"),
    unverified: sum(rounds, "unverified"),
  });
  if (!latest || !hasInterval(latest.errorRate))
    return { headline: say("rounds.rates.noneVerified"), notes: [total] };
  const { value, low, high } = latest.errorRate;
  return {
    headline: say("rounds.rates.headline", {
      name: latest.name,
      unverified: latest.unverified,
      rate: number(value, "share"),
      low: number(low, "share"),
      high: number(high, "share"),
    }),
    notes: [
      say("rounds.rates.latest"),
      total,
      new Set(rounds.map(({ mode }) => mode)).size > 1 && say("rounds.rates.modesDiffer"),
    ],
  };
}

export function ratesChart(by: "round" | "phenomenon", slices: Slice[], words: Words): FigureChart {
  const { say } = words;
  return {
    name: `error-rate-by-${by}`,
    title: say(`rounds.rates.title.${by}`),
    draw: intervalDrawing({
      rows: slices.map(({ name, errorRate, atMost, unverified }) => ({
        label: by === "phenomenon" ? words.name(name) : name,
        estimates: [
          errorRate,
          atMost !== null && unverified > 0
            ? withoutInterval(atMost, "notResampled")
            : undefinedBecause("noData"),
        ],
      })),
      series: [say("rounds.rates.series"), say("rounds.rates.atMostSeries")],
      axis: say("rounds.rates.axis"),
      domain: [0, 1],
      tickFormat: percent,
    }),
  };
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** `href` opens a row's attempts. */
export function ratesTable(
  by: RateBy,
  slices: Slice[],
  href: (slice: Slice) => string,
  words: Words,
): FigureTable {
  const { say } = words;
  const count = (
    key: "confirmed" | "unverified" | "overturned" | "caught" | "unreadable" | "failed",
  ): ColumnOf<Slice> => ({
    key,
    header: say(`rounds.outcomes.${key}`),
    unit: "count",
    csvOnly: key !== "confirmed" && key !== "unverified",
    cell: (slice) => slice[key],
  });
  const notes = [
    say("rounds.rates.note"),
    ...(by === "phenomenon" ? [say("rounds.rates.phenomenonNote")] : []),
  ];
  return figureTable({ name: `error-rate-by-${by}`, title: say(`rounds.rates.table.${by}`), notes }, slices, [
    {
      key: by,
      header: say(`rounds.rates.of.${by}`),
      cell: (slice) => ({
        text: by === "phenomenon" ? words.name(slice.name) : slice.name,
        stored: slice.name,
        href: href(slice),
      }),
    },
    {
      key: "error_rate",
      header: say("rounds.rates.rate"),
      unit: "share",
      cell: ({ errorRate, attempts }) => ({ estimate: errorRate, n: attempts }),
    },
    count("confirmed"),
    count("unverified"),
    {
      key: "error_rate_at_most",
      header: say("rounds.rates.atMost"),
      unit: "share",
      cell: ({ atMost }) => atMost,
    },
    {
      key: "tries_per_fool",
      header: say("rounds.rates.triesPerFool"),
      unit: "score",
      cell: ({ triesPerFool }) => ({ estimate: triesPerFool }),
    },
    count("overturned"),
    count("caught"),
    count("unreadable"),
    count("failed"),
  ]);
}
