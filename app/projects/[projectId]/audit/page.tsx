import type { ReactNode } from "react";
import { AuditList } from "@/components/admin/audit-list";
import { Page } from "@/components/ui/page";
import { listAuditEvents } from "@/lib/features/installation/list-audit-events";
import { load } from "../../../_server/load";
import { type ProjectPageProps, titled } from "../../../_server/page-props";
import { getTranslations } from "../../../_server/translations";

export const generateMetadata = titled("audit");

export default async function ProjectAuditPage({
  params,
  searchParams,
}: ProjectPageProps<never, { cursor?: string; action?: string }>): Promise<ReactNode> {
  const [{ projectId }, { cursor, action }, t] = await Promise.all([
    params,
    searchParams,
    getTranslations("installation.audit"),
  ]);
  return (
    <Page title={t("title")} description={t("ofProject")}>
      <AuditList {...(await load(listAuditEvents, { projectId, cursor, action }))} {...{ cursor, action }} />
    </Page>
  );
}
