"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { TextField } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

export function ReleaseButton({
  projectId,
  accepted,
  number,
}: {
  projectId: string;
  accepted: number;
  number: number;
}): ReactNode {
  const t = useTranslations("releases");
  return (
    <SheetButton variant="primary" label={t("new")}>
      {(done) => (
        <Form
          onSubmit={({ text }) =>
            api("POST /projects/{projectId}/releases", { projectId, name: text("name") }).then(done)
          }
        >
          <p className="text-muted">{t("freezeText", { count: accepted })}</p>
          <TextField name="name" label={t("name")} defaultValue={t("defaultName", { number })} />
          <FormActions>
            <Submit>{t("freeze")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
