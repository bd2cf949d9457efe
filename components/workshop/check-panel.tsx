"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { JudgeCheck } from "@/lib/domain/workshop-results";
import type { Judge } from "@/lib/features/workshop/subject";
import type { TrialRow } from "@/lib/features/workshop/summarise-trials";
import { type FigureTable, notesOf } from "@/lib/figures/figure-table";
import { askAgainTable, bothOrdersTable } from "@/lib/figures/workshop-checks";
import { api } from "../api/api";
import { FigureCell } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { TrialProgress } from "./trial-progress";
import type { Place } from "./workshop-address";

const tables = { askAgain: askAgainTable, bothOrders: bothOrdersTable };

type Props = {
  place: Required<Place>;
  kind: keyof typeof tables;
  judge: Judge;
  result: JudgeCheck | undefined;
  /** The newest check of this kind, whose result may not be the one shown. */
  newest: TrialRow | undefined;
};

function StartButton({ place, kind, judge }: Props): ReactNode {
  const t = useTranslations("workshop");
  const start = ({ number }: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/workshop/checks", {
      ...place,
      kind,
      judgeId: judge.id,
      size: number("size"),
      seed: number("seed"),
    });
  return (
    <SheetButton small label={t(`checks.${kind}.start`)}>
      {(done) => (
        <Form onSubmit={(values) => start(values).then(done)}>
          <p className="text-muted">{t(`checks.${kind}.text`)}</p>
          <NumberField
            name="size"
            label={t("checks.size", { kind })}
            hint={t("checks.sizeHint", { kind })}
            defaultValue={100}
          />
          <NumberField name="seed" label={t("seed")} hint={t("checks.seedHint")} defaultValue={1} />
          <FormActions>
            <Submit>{t("checks.start")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}

/** The table's one row, laid out as a list. The page around it names the criterion and the judge. */
function Result({ table }: { table: FigureTable }): ReactNode {
  const notes = notesOf(table, useWords());
  const figures = [...table.columns.entries()].filter(([, { unit }]) => unit);
  return (
    <>
      <dl className="grid grid-cols-2 gap-x-6 gap-y-3">
        {figures.map(([index, column]) => (
          <div key={column.key}>
            <dt className="text-muted text-xs">{column.header}</dt>
            <dd className="mt-0.5 text-base tabular-nums">
              <FigureCell cell={table.rows[0]?.[index] ?? null} column={column} />
            </dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && <p className="text-muted text-xs">{notes.join(" ")}</p>}
    </>
  );
}

export function CheckPanel(props: Props): ReactNode {
  const { place, kind, judge, result, newest } = props;
  const t = useTranslations("workshop.checks");
  const words = useWords();
  const table = tables[kind](result ? [result] : [], words);
  const seed = result?.[kind]?.seed;
  return (
    <div className="flex min-w-0 flex-col gap-3 rounded-lg border p-4">
      <div>
        <h3 className="font-medium text-[15px]">{table.title}</h3>
        <p className="mt-0.5 text-muted">{table.description}</p>
      </div>
      {table.rows.length > 0 && <Result table={table} />}
      {newest && (newest.status !== "finished" || newest.failed > 0) && (
        <TrialProgress projectId={place.projectId} trial={newest} />
      )}
      <div className="mt-auto flex flex-wrap items-center justify-between gap-2">
        <p className="text-muted text-xs">
          {seed === undefined
            ? t("notRun", { judge: judge.name })
            : t("ran", { judge: judge.name, seed: String(seed) })}
        </p>
        {newest?.status !== "running" && <StartButton {...props} />}
      </div>
    </div>
  );
}
