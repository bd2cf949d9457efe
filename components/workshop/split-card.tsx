"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import { api } from "../api/api";
import { NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { Card } from "../ui/card";

export function SplitCard({ workshop: { projectId, sampleId, sides } }: { workshop: Workshop }): ReactNode {
  const t = useTranslations("workshop");
  const router = useRouter();
  const setAside = sides.tuning.pairs;
  async function split({ number, text }: FormValues): Promise<void> {
    if (!window.confirm(t("split.confirm", { percent: text("percent") }))) return;
    await api("POST /projects/{projectId}/workshop/splits", {
      projectId,
      sampleId,
      percent: number("percent"),
      seed: number("seed"),
    });
    router.refresh();
  }
  return (
    <Card title={t("split.title")}>
      <Form onSubmit={split} className="max-w-2xl space-y-4">
        <p className="text-muted">{t("split.text", { pairs: setAside + sides.untouched.pairs })}</p>
        {setAside > 0 && <p className="text-muted">{t("split.already", { pairs: setAside })}</p>}
        <div className="grid max-w-sm grid-cols-[3fr_2fr] gap-3">
          <NumberField name="percent" label={t("split.percent")} defaultValue={30} />
          <NumberField name="seed" label={t("seed")} defaultValue={1} />
        </div>
        <FormActions>
          <Submit>{t("split.submit")}</Submit>
        </FormActions>
      </Form>
    </Card>
  );
}
