"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RunRow } from "@/lib/features/runs/summarise-runs";
import { api } from "../api/api";
import { Checkbox, FieldGroup, NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

/** `scorers` is how many people could score: someone alone should not be asked for two scores an anchor. */
export function AnchorsButton({
  projectId,
  runs,
  scorers,
}: {
  projectId: string;
  runs: RunRow[];
  scorers: number;
}): ReactNode {
  const t = useTranslations();
  const draw = ({ all, number }: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/anchor-samples", {
      projectId,
      runIds: all("runIds"),
      size: number("size"),
      overlap: number("overlap"),
      seed: number("seed"),
    });
  return (
    <SheetButton variant="primary" label={t("anchors.new")}>
      {(done) => (
        <Form onSubmit={(values) => draw(values).then(done)}>
          <FieldGroup name="runIds" label={t("anchors.runs")}>
            {runs.map(({ id, number, system, release, releaseId, replies }) => (
              <Checkbox
                key={id}
                name="runIds"
                value={id}
                label={t("runs.label", { number, system })}
                hint={t("anchors.runHint", { release, replies })}
                defaultChecked={releaseId === runs[0]?.releaseId}
              />
            ))}
          </FieldGroup>
          <NumberField
            name="size"
            label={t("anchors.size")}
            hint={t("anchors.sizeHint")}
            defaultValue={500}
          />
          <NumberField
            name="overlap"
            label={t("anchors.overlap")}
            hint={t("anchors.overlapHint")}
            defaultValue={Math.min(2, scorers)}
          />
          <NumberField name="seed" label={t("runs.seed")} hint={t("anchors.seedHint")} defaultValue={1} />
          <FormActions>
            <Submit>{t("anchors.draw")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
