import type { ConditionResult, SideResult } from "@/lib/domain/avalon/results";
import { endings, sides } from "@/lib/domain/avalon/rules";
import type { Estimate } from "@/lib/stats/estimate";
import type { FigureChart } from "../drawing";
import { type ColumnOf, type FigureTable, figureTable } from "../figure-table";
import { intervalDrawing } from "../interval-drawing";
import type { Words } from "../make-words";
import { type ArenaFigures, aboutTable, conditionLabel, gamesOf, rateColumns } from "./arena-parts";

export function arenaFinding(
  { conditions, tournament }: ArenaFigures,
  words: Words,
): { headline: string; notes: string[] } {
  const { say, number, list } = words;
  const { games, ended, models } = tournament;
  const [baseline, ...others] = conditions;
  const share = baseline?.endings.good.value ?? null;
  if (!baseline || share === null) return { headline: say("arena.finding.none"), notes: [] };

  const differing = others.flatMap(({ difference, ...condition }) => {
    const value = difference?.estimate.value ?? null;
    return value !== null && (difference?.p ?? 1) < 0.05
      ? say("arena.finding.differs", {
          condition: conditionLabel(condition, words),
          points: number(value, "points"),
        })
      : [];
  });
  const headline = [
    say("arena.finding.baseline", {
      condition: conditionLabel(baseline, words),
      share: number(share, "share"),
      games: baseline.games,
    }),
    others.length > 0 &&
      (differing.length > 0
        ? say("arena.finding.changes", { changes: list(differing) })
        : say("arena.finding.noChange")),
  ];
  return {
    headline: headline.filter(Boolean).join(" "),
    notes: [
      say("arena.finding.ended", { ended, games }),
      ...sides.flatMap((side) =>
        models[side] ? say("arena.finding.playedBy", { side, model: models[side] }) : [],
      ),
      say(`arena.rejections.${tournament.settings.rejections}`),
    ],
  };
}

/** Where many moves are defaults, the win rates are the defaults' and not the model's. */
export function defaultsWarning({ sides: played }: ArenaFigures, { say, number }: Words): string | null {
  const shareOf = ({ defaulted }: SideResult): number => defaulted.estimate.value ?? 0;
  const [worst] = played.toSorted((a, b) => shareOf(b) - shareOf(a));
  if (!worst || shareOf(worst) < 0.05) return null;
  return say("arena.finding.defaults", {
    share: number(shareOf(worst), "share"),
    side: worst.side,
    method: worst.method,
  });
}

export function winsChart({ conditions, tournament }: ArenaFigures, words: Words): FigureChart {
  const { say } = words;
  return {
    name: `tournament-${tournament.number}-wins`,
    title: say("arena.tables.wins.title"),
    draw: intervalDrawing({
      rows: conditions.map((row) => ({
        label: conditionLabel(row, words),
        estimates: [row.endings.good, row.evilWins],
      })),
      series: [say("arena.columns.goodWins"), say("arena.columns.evilWins")],
      axis: say("arena.columns.ofGames"),
      domain: [0, 1],
      tickFormat: (value) => say("gap.percent", { value }),
    }),
  };
}

export function winTables(data: ArenaFigures, words: Words): FigureTable[] {
  const { say } = words;
  const { conditions } = data;
  const href = ({ condition }: ConditionResult): string | undefined => gamesOf(data, condition);
  const methods = sides.map(
    (side): ColumnOf<ConditionResult> => ({
      key: side,
      header: say(`arena.sides.${side}`),
      cell: (row) => row[side],
    }),
  );
  const share = (
    key: string,
    header: string,
    of: (row: ConditionResult) => Estimate,
  ): ColumnOf<ConditionResult> => ({
    ...{ key, header, unit: "share" },
    cell: (row) => ({ estimate: of(row), n: row.games, href: href(row) }),
  });
  const compared: ColumnOf<ConditionResult>[] = [
    {
      ...{ key: "difference", header: say("arena.columns.difference"), unit: "points" },
      cell: ({ difference }) =>
        difference ? { estimate: difference.estimate, n: difference.n } : say("arena.columns.baseline"),
    },
    {
      key: "p",
      header: say("calibration.columns.adjustedP"),
      unit: "pValue",
      cell: ({ difference }) => difference?.p ?? null,
    },
  ];
  const timed = conditions.some(({ timeouts }) => timeouts.of > 0);
  return [
    figureTable(aboutTable(data, "wins", words), conditions, [
      ...methods,
      share("good_wins", say("arena.columns.goodWins"), (row) => row.endings.good),
      share("evil_wins", say("arena.columns.evilWins"), (row) => row.evilWins),
      ...(conditions.length > 1 ? compared : []),
    ]),
    figureTable(aboutTable(data, "causes", words), conditions, [
      ...methods,
      ...endings
        .slice(1)
        .map((ending) => share(ending, say(`arena.causes.${ending}`), (row) => row.endings[ending])),
      ...rateColumns("backing", say("arena.columns.backing"), (row: ConditionResult) => row.backing, href),
      ...(timed
        ? rateColumns("timeouts", say("arena.columns.timeouts"), (row: ConditionResult) => row.timeouts)
        : []),
    ]),
  ];
}
