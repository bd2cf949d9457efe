"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { ProjectView } from "@/lib/features/projects/get-project";
import { api } from "../api/api";
import { NumberField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { Notice } from "../ui/notice";

const numbers = ["reviewers", "tieBreakers", "leaseMinutes", "passScore", "trustBar"] as const;

export function SettingsForm({ project }: { project: ProjectView }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [saved, setSaved] = useState(false);
  async function save({ text, number }: FormValues): Promise<void> {
    setSaved(false);
    const settings = Object.fromEntries(numbers.map((name) => [name, number(name)]));
    await api("PATCH /projects/{projectId}", { projectId: project.id, name: text("name"), ...settings });
    setSaved(true);
    router.refresh();
  }
  return (
    <Form onSubmit={save}>
      <TextField name="name" label={t("projects.name")} defaultValue={project.name} />
      {numbers.map((name) => (
        <NumberField
          key={name}
          name={name}
          step={name === "trustBar" ? 0.05 : 1}
          label={t(`settings.${name}`)}
          hint={t(`settings.${name}Hint`)}
          defaultValue={project[name]}
          style={{ maxWidth: "8rem" }}
        />
      ))}
      {saved && <Notice tone="good">{t("common.saved")}</Notice>}
      <FormActions>
        <Submit>{t("common.save")}</Submit>
      </FormActions>
    </Form>
  );
}
