"use client";

import type { ReactNode } from "react";
import type { PersonQuality } from "@/lib/features/quality/describe-people";
import { type Cell, type ColumnOf, figureTable } from "@/lib/figures/figure-table";
import type { Words } from "@/lib/figures/words";
import { proportion } from "@/lib/stats/proportion";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";

export const standingTones = { active: "good", paused: "warn", rejected: "bad" } as const;

const share = (part: number, n: number): Cell => (n > 0 ? { estimate: proportion(part, n), n } : null);

type Measure = ColumnOf<PersonQuality>;

/** The figures of one person, for the list and for their own page. */
export function measures({ say }: Words): Measure[] {
  const column = (
    key:
      | "answers"
      | "gold"
      | "attention"
      | "controls"
      | "agreement"
      | "estimate"
      | "acceptance"
      | "flagged"
      | "seconds",
    unit: Measure["unit"],
    cell: Measure["cell"],
  ): Measure => ({ key, header: say(`quality.table.${key}`), unit, cell });
  return [
    column("answers", "count", (person) => person.answers),
    column("gold", "share", (person) => share(person.goldRight, person.gold)),
    column("attention", "count", ({ attention: all, attentionRight: right }) =>
      all > 0 ? say("quality.table.passed", { right, all }) : null,
    ),
    column("controls", "share", (person) => share(person.controlsRight, person.controls)),
    column("agreement", "share", ({ validator }) => validator && share(validator.agreed, validator.compared)),
    column(
      "estimate",
      "share",
      ({ validator }) => validator && (validator.sensitivity + validator.specificity) / 2,
    ),
    column("acceptance", "share", (person) => share(person.accepted, person.decided)),
    column("flagged", "count", (person) => person.flaggedAnswers + person.flaggedWritten),
    column("seconds", "count", (person) => person.medianSeconds),
  ];
}

type Props = { projectId: string; simulated: boolean; people: PersonQuality[] };

export function PeopleTable({ projectId, simulated, people }: Props): ReactNode {
  const words = useWords();
  const { say } = words;
  const about = { name: "quality", title: say("quality.table.title"), notes: [say("quality.table.note")] };
  const table = figureTable(about, people, [
    {
      key: "person",
      header: say("quality.table.person"),
      cell: ({ name, userId }) => ({ text: name, href: `/projects/${projectId}/quality/${userId}` }),
    },
    { key: "id", header: say("quality.table.id"), csvOnly: true, cell: ({ userId }) => userId },
    {
      key: "standing",
      header: say("quality.standingLabel"),
      cell: ({ state, rule }) => ({
        text: say(`quality.standing.${state}`),
        tone: standingTones[state],
        flag: rule ? say(`quality.broken.${rule}`) : undefined,
      }),
    },
    ...measures(words).map((column) => ({
      ...column,
      csvOnly: people.every((person) => column.cell(person) === null),
    })),
  ]);
  return <TableCard table={table} simulated={simulated} />;
}
