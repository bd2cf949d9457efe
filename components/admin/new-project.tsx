"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { TextField } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { Card } from "../ui/card";

export function NewProject({ offerDemo }: { offerDemo: boolean }): ReactNode {
  const t = useTranslations("projects");
  const router = useRouter();
  const [leaving, setLeaving] = useState(false);
  function open({ projectId }: { projectId: string }): void {
    setLeaving(true);
    router.push(`/projects/${projectId}`);
  }
  return (
    <div className="grid gap-4 md:grid-cols-2">
      {offerDemo && (
        <Card title={t("demoTitle")} description={t("demoText")}>
          <Form onSubmit={() => api("POST /demo-projects", {}).then(open)}>
            <FormActions>
              <Submit disabled={leaving}>{t("openDemo")}</Submit>
            </FormActions>
          </Form>
        </Card>
      )}
      <Card title={t("newTitle")} description={t("newText")}>
        <Form onSubmit={({ text }) => api("POST /projects", { name: text("name") }).then(open)}>
          <TextField name="name" label={t("name")} />
          <FormActions>
            <Submit disabled={leaving} variant={offerDemo ? "secondary" : "primary"}>
              {t("create")}
            </Submit>
          </FormActions>
        </Form>
      </Card>
    </div>
  );
}
