import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { WriteGold } from "@/components/gold/write-gold";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getMe } from "@/lib/features/accounts/get-me";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("gold");

export default async function WriteGoldPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  if (!can((await load(getProject, input)).roles, "gold:write")) notFound();
  const t = await getTranslations("gold");
  return (
    <Page title={t("write")} description={t("writeText")}>
      <WriteGold
        {...input}
        userId={(await load(getMe, {})).id}
        phenomena={await load(listPhenomena, input)}
      />
    </Page>
  );
}
