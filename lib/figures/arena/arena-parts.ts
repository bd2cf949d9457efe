// What the arena's tables share.

import type { Condition } from "@/lib/domain/avalon/method";
import type { ArenaResults, Rate } from "@/lib/domain/avalon/results";
import type { Side } from "@/lib/domain/avalon/rules";
import type { ArenaSettings } from "@/lib/domain/avalon/settings";
import type { Trust } from "@/lib/stats/trust";
import type { ColumnOf, FigureTable } from "../figure-table";
import type { Words } from "../make-words";

/** `games` is the page that lists a tournament's games, where there is one. */
export type ArenaFigures = ArenaResults & {
  tournament: {
    number: number;
    games: number;
    ended: number;
    settings: ArenaSettings;
    models: Record<Side | "judge", string | null>;
  };
  judge: { criterion: string; trust: Trust }[] | null;
  pages?: { games: string; comparisons: string };
};

export const conditionLabel = ({ good, evil }: Condition, { say }: Words): string =>
  say("arena.condition", { good, evil });

export const gamesOf = ({ pages }: ArenaFigures, condition: number): string | undefined =>
  pages && `${pages.games}?condition=${condition}`;

/** The share with the number of games behind it, and in a file the turns too. */
export function rateColumns<Row>(
  key: string,
  header: string,
  rate: (row: Row) => Rate,
  href?: (row: Row) => string | undefined,
): ColumnOf<Row>[] {
  return [
    {
      key,
      header,
      unit: "share",
      cell: (row) => ({ estimate: rate(row).estimate, n: rate(row).n, href: href?.(row) }),
    },
    { key: `${key}_count`, header, unit: "count", csvOnly: true, cell: (row) => rate(row).hits },
    { key: `${key}_of`, header, unit: "count", csvOnly: true, cell: (row) => rate(row).of },
  ];
}

export function aboutTable(
  { tournament }: ArenaFigures,
  name: "wins" | "causes" | "metrics" | "leaks" | "guesses" | "form" | "probes",
  { say }: Words,
): Omit<FigureTable, "columns" | "rows"> {
  return {
    name: `tournament-${tournament.number}-${name}`,
    title: say(`arena.tables.${name}.title`),
    notes: [say(`arena.tables.${name}.note`)],
  };
}
