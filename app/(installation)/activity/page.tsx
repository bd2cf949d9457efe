import type { ReactNode } from "react";
import { AuditList } from "@/components/admin/audit-list";
import { Page } from "@/components/ui/page";
import { listInstallationEvents } from "@/lib/features/installation/list-audit-events";
import { load } from "../../_server/load";
import { titled } from "../../_server/page-props";
import { getTranslations } from "../../_server/translations";

export const generateMetadata = titled("activity");

export default async function ActivityPage({
  searchParams,
}: {
  searchParams: Promise<{ cursor?: string; action?: string }>;
}): Promise<ReactNode> {
  const [{ cursor, action }, t] = await Promise.all([searchParams, getTranslations("installation.audit")]);
  return (
    <Page title={t("activity")} description={t("ofInstallation")}>
      <AuditList {...(await load(listInstallationEvents, { cursor, action }))} {...{ cursor, action }} />
    </Page>
  );
}
