import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { SettingsForm } from "@/components/admin/settings-form";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("settings");

export default async function SettingsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const project = await load(getProject, await params);
  if (!can(project.roles, "project:manage")) notFound();
  const t = await getTranslations("settings");
  return (
    <Page title={t("title")}>
      <Card className="max-w-xl">
        <SettingsForm project={project} />
      </Card>
    </Page>
  );
}
