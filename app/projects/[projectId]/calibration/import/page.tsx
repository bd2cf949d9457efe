import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ImportRatings } from "@/components/admin/import-ratings";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("calibration");

export default async function ImportRatingsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { id, roles } = await load(getProject, await params);
  if (!can(roles, "project:manage")) notFound();
  const t = await getTranslations("imports.ratings");
  return (
    <Page title={t("title")} description={t("text")}>
      <ImportRatings projectId={id} />
    </Page>
  );
}
