"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { FileProblem } from "@/lib/formats/file-problem";
import { Card } from "../ui/card";
import { Table } from "../ui/table";

export function ProblemTable({
  title,
  problems,
  count = 0,
}: {
  title: string;
  problems: FileProblem[];
  count?: number;
}): ReactNode {
  const t = useTranslations();
  if (problems.length === 0) return null;
  // A message names the command line's flag in brackets. Here that is a setting on the page.
  const said = ({ message }: FileProblem): string =>
    t(message.key, message.values).replace(/ ?[(（]--[^)）]*[)）]/g, "");
  const placed = problems.some(({ row }) => row !== null);
  return (
    <Card
      flush
      title={title}
      description={count > problems.length && t("imports.firstOf", { shown: problems.length, count })}
    >
      <div className="max-h-96 overflow-y-auto">
        <Table
          label={title}
          rows={problems.map((problem, index) => ({ ...problem, index }))}
          keyOf={({ index }) => String(index)}
          columns={[
            ...(placed
              ? [
                  { header: t("imports.row"), cell: ({ row }: FileProblem) => row },
                  { header: t("imports.column"), cell: ({ field }: FileProblem) => field },
                ]
              : []),
            { header: t("imports.problem"), className: "min-w-56 [overflow-wrap:anywhere]", cell: said },
          ]}
        />
      </div>
    </Card>
  );
}
