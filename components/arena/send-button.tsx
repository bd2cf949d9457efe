"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

type Props = { projectId: string; gameId: string; at: number; phenomena: string[] };

export function SendButton({ phenomena, ...speech }: Props): ReactNode {
  const [t, words] = [useTranslations("arena.send"), useWords()];
  const [sent, setSent] = useState(false);
  if (sent) {
    return (
      <Link className="link text-xs" href={`/projects/${speech.projectId}/refine`}>
        {t("sent")}
      </Link>
    );
  }
  async function send({ text }: FormValues): Promise<void> {
    await api("POST /projects/{projectId}/games/{gameId}/candidates", {
      ...speech,
      phenomenon: text("phenomenon"),
    });
    setSent(true);
  }
  return (
    <SheetButton small variant="quiet" label={t("title")}>
      {() => (
        <Form onSubmit={send}>
          <p className="text-muted">{t("text")}</p>
          <SelectField
            name="phenomenon"
            label={t("phenomenon")}
            choices={phenomena.map((value) => ({ value, label: words.name(value) }))}
          />
          <FormActions>
            <Submit>{t("submit")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
