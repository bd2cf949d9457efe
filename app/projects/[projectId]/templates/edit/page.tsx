import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { TemplateEditor } from "@/components/templates/template-editor";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getMe } from "@/lib/features/accounts/get-me";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";
import { getTemplate } from "@/lib/features/templates/get-template";

export const generateMetadata = titled("templates");

type Props = ProjectPageProps<never, { templateId?: string }>;

export default async function EditTemplatePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId }, { templateId }] = await Promise.all([params, searchParams]);
  const [me, { roles }, phenomena, template, t] = await Promise.all([
    load(getMe, {}),
    load(getProject, { projectId }),
    load(listPhenomena, { projectId }),
    templateId ? load(getTemplate, { projectId, templateId }) : null,
    getTranslations("templates"),
  ]);
  if (!can(roles, "project:manage")) notFound();
  const sampled =
    template?.version.sample && t("editor.sampledText", { number: template.version.number + 1 });
  return (
    <Page title={t(template ? "editor.editTitle" : "new")} description={sampled || t("editor.text")}>
      <TemplateEditor projectId={projectId} userId={me.id} phenomena={phenomena} template={template} />
    </Page>
  );
}
