"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { GuidelinesRow } from "@/lib/features/guidelines/list-guidelines";
import { api } from "../api/api";
import { TextArea } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Card } from "../ui/card";

type Props = { projectId: string; versions: GuidelinesRow[]; edits: boolean };

export function GeneralGuidelines({ projectId, versions: [newest, ...earlier], edits }: Props): ReactNode {
  const t = useTranslations("guidelines.general");
  if (!newest && !edits) return null;
  const dated = ({ version, createdAt: at }: GuidelinesRow): string => t("version", { version, at });
  const edit = edits && (
    <SheetButton small label={t(newest ? "revise" : "write")}>
      {(done) => (
        <Form
          onSubmit={({ text }) =>
            api("POST /projects/{projectId}/guidelines", { projectId, text: text("text") }).then(done)
          }
        >
          <TextArea name="text" rows={12} label={t("title")} hint={t("hint")} defaultValue={newest?.text} />
          <FormActions>
            <Submit>{t("publish")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
  return (
    <Card title={t("title")} description={newest ? dated(newest) : t("none")} actions={edit}>
      {newest && (
        <div className="max-w-3xl space-y-3">
          <p className="written leading-relaxed">{newest.text}</p>
          {earlier.map((version) => (
            <details key={version.version} className="text-muted">
              <summary>{dated(version)}</summary>
              <p className="written mt-2">{version.text}</p>
            </details>
          ))}
        </div>
      )}
    </Card>
  );
}
