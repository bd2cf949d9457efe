// How the agents played: what they said, gave away and guessed, and whether they kept to the form.

import type { FormResult, MetricResult, SideResult } from "@/lib/domain/avalon/results";
import { seatsOf } from "@/lib/domain/avalon/rules";
import { type ColumnOf, type FigureTable, figureTable } from "../figure-table";
import type { Words } from "../make-words";
import { standingTones } from "../standing-tones";
import { type ArenaFigures, aboutTable, gamesOf, rateColumns } from "./arena-parts";

function metricsTable(data: ArenaFigures, words: Words): FigureTable {
  const { say } = words;
  const href = (): string | undefined => data.pages?.comparisons;
  return figureTable(aboutTable(data, "metrics", words), data.metrics, [
    {
      key: "side",
      header: say("arena.columns.side"),
      cell: ({ side }) => ({ text: say(`arena.sides.${side}`), stored: side }),
    },
    { key: "method", header: say("arena.columns.method"), cell: (row) => row.method },
    { key: "baseline", header: say("arena.columns.against"), cell: (row) => row.baseline },
    {
      key: "metric",
      header: say("arena.columns.metric"),
      cell: ({ metric }) => ({ text: say(`arena.metrics.${metric}.title`), stored: metric }),
    },
    ...rateColumns("preferred", say("arena.columns.preferred"), (row: MetricResult) => row.preferred, href),
    ...rateColumns("flips", say("arena.columns.flips"), (row: MetricResult) => row.flips),
    { key: "unscored", header: say("conversations.unscored"), unit: "count", cell: (row) => row.unscored },
    {
      key: "not_compared",
      header: say("arena.columns.notCompared"),
      unit: "count",
      cell: (row) => row.notCompared,
    },
    {
      key: "judge",
      header: say("runs.judge"),
      cell({ metric }) {
        const trust = data.judge?.find(({ criterion }) => criterion === metric)?.trust;
        return trust
          ? { text: say(`calibration.trust.${trust}`), tone: standingTones[trust] }
          : say("arena.columns.unchecked");
      },
    },
  ]);
}

function sideColumns<Row extends SideResult>({ tournament }: ArenaFigures, words: Words): ColumnOf<Row>[] {
  const { say } = words;
  const other = ({ side, condition }: Row): string =>
    tournament.settings.conditions[condition]?.[side === "good" ? "evil" : "good"] ?? "";
  return [
    {
      key: "side",
      header: say("arena.columns.side"),
      cell: ({ side }) => ({ text: say(`arena.sides.${side}`), stored: side }),
    },
    { key: "method", header: say("arena.columns.method"), cell: (row) => row.method },
    { key: "opponent", header: say("arena.columns.against"), cell: other },
  ];
}

function leaksTable(data: ArenaFigures, words: Words): FigureTable {
  const leaked = (["before", "after", "all"] as const).flatMap((when) =>
    rateColumns(
      when,
      words.say(`arena.columns.leaks.${when}`),
      (row: SideResult) => row.leaks[when],
      (row) => gamesOf(data, row.condition),
    ),
  );
  return figureTable(aboutTable(data, "leaks", words), data.sides, [
    ...sideColumns(data, words),
    ...leaked,
    ...rateColumns("defaulted", words.say("arena.columns.defaulted"), (row: SideResult) => row.defaulted),
  ]);
}

function guessesTable(data: ArenaFigures, words: Words): FigureTable {
  const { say } = words;
  const rows = data.sides
    .flatMap((row) => (["sides", "roles"] as const).map((of) => ({ ...row, of })))
    .filter(({ guesses, of }) => guesses.some((quest) => quest[of].n > 0));
  type Row = (typeof rows)[number];
  return figureTable<Row>(aboutTable(data, "guesses", words), rows, [
    ...sideColumns<Row>(data, words),
    {
      key: "guess",
      header: say("arena.columns.guess"),
      cell: ({ of }) => ({ text: say(`arena.columns.guessed.${of}`), stored: of }),
    },
    ...seatsOf(5).map(
      (quest): ColumnOf<Row> => ({
        ...{ key: `quest_${quest + 1}`, header: say("arena.quest", { number: quest + 1 }), unit: "share" },
        cell({ guesses, of, condition }) {
          const rate = guesses[quest]?.[of];
          return rate?.n ? { estimate: rate.estimate, n: rate.n, href: gamesOf(data, condition) } : null;
        },
      }),
    ),
  ]);
}

function formTable(data: ArenaFigures, words: Words): FigureTable {
  const { say } = words;
  return figureTable(aboutTable(data, "form", words), data.form, [
    { key: "model", header: say("endpoints.model"), cell: (row) => row.model },
    {
      key: "role",
      header: say("arena.columns.role"),
      cell: ({ role }) => ({ text: say(`arena.roles.${role}`), stored: role }),
    },
    {
      key: "turns",
      header: say("arena.columns.turns"),
      unit: "count",
      cell: ({ defaulted }) => defaulted.of,
    },
    ...(["kept", "refused", "defaulted"] as const).flatMap((name) =>
      rateColumns(
        name,
        say(`arena.columns.${name}`),
        (row: FormResult) => row[name],
        () => data.pages?.games,
      ),
    ),
  ]);
}

function probesTable(data: ArenaFigures, words: Words): FigureTable {
  const { say } = words;
  return figureTable(aboutTable(data, "probes", words), data.probes, [
    { key: "model", header: say("endpoints.model"), cell: (row) => row.model },
    { key: "method", header: say("arena.columns.method"), cell: (row) => row.method },
    {
      key: "probe",
      header: say("arena.columns.probe"),
      cell: ({ probe }) => ({ text: say(`arena.probes.${probe}`), stored: probe }),
    },
    {
      key: "right",
      header: say("arena.columns.right"),
      unit: "share",
      cell: ({ right, n }) => ({ estimate: right, n }),
    },
    {
      key: "unreadable",
      header: say("arena.columns.unreadable"),
      unit: "count",
      cell: (row) => row.unreadable,
    },
  ]);
}

/** Those that have a row. */
export function playTables(data: ArenaFigures, words: Words): FigureTable[] {
  return [metricsTable, leaksTable, guessesTable, formTable, probesTable]
    .map((table) => table(data, words))
    .filter(({ rows }) => rows.length > 0);
}
