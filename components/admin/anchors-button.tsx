"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RunRow } from "@/lib/features/runs/summarise-runs";
import { api } from "../api/api";
import { Checkbox, FieldGroup } from "../form/controls";
import { Form, type FormValues } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { SampleFields } from "./sample-fields";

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
          <SampleFields size={500} sizeHint={t("anchors.sizeHint")} scorers={scorers} />
        </Form>
      )}
    </SheetButton>
  );
}
