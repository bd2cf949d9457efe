"use client";

import type { ReactNode } from "react";
import type { PersonQuality } from "@/lib/features/quality/describe-people";
import { FigureCell } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { measures } from "./people-table";

export function PersonFigures({ person }: { person: PersonQuality }): ReactNode {
  const words = useWords();
  const { say, number } = words;
  const facts = measures(words).flatMap((column): [string, ReactNode][] => {
    const cell = column.cell(person);
    return cell === null
      ? []
      : [[column.header, <FigureCell key={column.key} cell={cell} column={column} />]];
  });
  facts.push([say("quality.person.written"), number(person.written, "count")]);
  if (person.validator) {
    facts.push([say("quality.person.passesSound"), number(person.validator.sensitivity, "share")]);
    facts.push([say("quality.person.stopsFlawed"), number(person.validator.specificity, "share")]);
  }
  return (
    <Card>
      <Facts facts={facts} />
      <p className="mt-4 text-muted text-xs">{say("quality.table.note")}</p>
    </Card>
  );
}
