import type { GapRow } from "@/lib/domain/gap/gap-profile";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { forCsv, type GapData, hardCasesNotes, leadingColumns, present, rowList } from "./gap-parts";
import type { Words } from "./words";

export const hasControl = ({ rows }: GapData): boolean => rows.some(({ noContext }) => noContext.n > 0);
export const hasValidators = ({ rows }: GapData): boolean => rows.some(({ validators }) => validators.n > 0);

/** Null where no row of the control could be tested. */
export function controlSentence({ run: { system }, rows }: GapData, words: Words): string | null {
  if (rows.every(({ noContext }) => noContext.beyondChance.verdict === "untested")) return null;
  const above = rows.filter(({ noContext }) => noContext.beyondChance.verdict === "above");
  if (above.length === 0) return words.say("gap.control.none", { system });
  return words.say("gap.control.above", { system, rows: rowList(above, words) });
}

function controlColumns({ say }: Words): ColumnOf<GapRow>[] {
  return [
    {
      key: "no_context_accuracy",
      header: say("gap.control.without"),
      unit: "share",
      cell: ({ noContext: { accuracy, n } }) => ({ estimate: accuracy, n }),
    },
    forCsv("no_context_p", ({ noContext }) => noContext.beyondChance.p),
    {
      key: "no_context_p_holm",
      header: say("gap.control.againstChance"),
      unit: "pValue",
      cell: ({ noContext }) => noContext.beyondChance.adjustedP,
    },
    {
      key: "context_adds",
      header: say("gap.control.lead"),
      unit: "points",
      cell: ({ noContext }) => ({ estimate: noContext.lead }),
    },
  ];
}

/** The model's accuracy beside guessing, its own without context, and the validators'. */
export function controlTable(gap: GapData, words: Words, project?: string): FigureTable {
  const { say } = words;
  const columns = present<ColumnOf<GapRow>>([
    ...leadingColumns<GapRow>(gap.run, words, project),
    {
      key: "accuracy",
      header: say("gap.control.withContext"),
      unit: "share",
      cell: ({ understanding: { accuracy, n } }) => ({ estimate: accuracy, n }),
    },
    {
      key: "chance",
      header: say("gap.halves.chance"),
      unit: "share",
      cell: ({ understanding }) => understanding.chance,
    },
    ...(hasControl(gap) ? controlColumns(words) : []),
    hasValidators(gap) && {
      key: "validators_accuracy",
      header: say("gap.control.validators"),
      unit: "share",
      cell: ({ validators: { accuracy, n } }) => ({ estimate: accuracy, n }),
    },
  ]);
  const notes = present([
    hasControl(gap) && say("gap.control.note"),
    hasValidators(gap) && say("gap.people.selected"),
    ...hardCasesNotes(gap.rows, words),
  ]);
  const description = controlSentence(gap, words) ?? undefined;
  return figureTable(
    { name: "control", title: say("gap.control.title"), description, notes },
    gap.rows,
    columns,
  );
}
