import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ImportPairs } from "@/components/admin/import-pairs";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("pairs");

export default async function ImportPairsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { id, roles } = await load(getProject, await params);
  if (!can(roles, "project:manage")) notFound();
  const t = await getTranslations("imports.pairs");
  return (
    <Page title={t("title")} description={t("text")}>
      <ImportPairs projectId={id} />
    </Page>
  );
}
