"use client";

import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { SelectField, TextArea } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";

const reasons = ["offensive", "broken"] as const;

type Props = {
  projectId: string;
  item: { assignmentId: string } | { revisionId: string };
  onReported: () => void;
};

export function ReportButton({ projectId, item, onReported }: Props): ReactNode {
  const t = useTranslations("itemReports");
  const [open, setOpen] = useState(false);
  async function send({ text }: FormValues): Promise<void> {
    const reason = text("reason") as (typeof reasons)[number];
    await api("POST /projects/{projectId}/item-reports", {
      projectId,
      ...item,
      reason,
      comment: text("comment"),
    });
    setOpen(false);
    onReported();
  }
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <Flag aria-hidden />
        <span className="max-sm:sr-only">{t("report")}</span>
      </Button>
      <Sheet holdsForm title={t("reportTitle")} open={open} onClose={() => setOpen(false)}>
        <Form onSubmit={send}>
          <SelectField
            name="reason"
            label={t("reasonLabel")}
            choices={reasons.map((value) => ({ value, label: t(`reasonChoice.${value}`) }))}
          />
          <TextArea name="comment" label={t("comment")} />
          <FormActions>
            <Submit>{t("send")}</Submit>
          </FormActions>
        </Form>
      </Sheet>
    </>
  );
}
