"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { miningLimits } from "@/lib/domain/mining/rule";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { NeedsEndpoint } from "../admin/needs-endpoint";
import { api } from "../api/api";
import { NumberField, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

export function ScreenButton({ projectId, models }: { projectId: string; models: ModelChoice[] }): ReactNode {
  const t = useTranslations("mining.screening");
  const start = (values: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/mining/screenings", {
      projectId,
      endpointId: values.text("endpointId"),
      count: values.number("count"),
    });
  return (
    <SheetButton label={t("open")}>
      {(done) =>
        models.length === 0 ? (
          <NeedsEndpoint />
        ) : (
          <Form onSubmit={(values) => start(values).then(done)}>
            <p className="text-muted">{t("text")}</p>
            <SelectField
              name="endpointId"
              label={t("model")}
              choices={models.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <NumberField
              name="count"
              label={t("count")}
              hint={t("countHint")}
              defaultValue={100}
              min={1}
              max={miningLimits.screened}
            />
            <FormActions>
              <Submit>{t("start")}</Submit>
            </FormActions>
          </Form>
        )
      }
    </SheetButton>
  );
}
