import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { RevisePair } from "@/components/pair/revise-pair";
import { Page } from "@/components/ui/page";
import { getMe } from "@/lib/features/accounts/get-me";
import { getPair } from "@/lib/features/pairs/get-pair";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";

export const generateMetadata = titled("pairs");

export default async function EditPairPage({ params }: ProjectPageProps<"pairId">): Promise<ReactNode> {
  const input = await params;
  const [me, { revision, content }, phenomena] = await Promise.all([
    load(getMe, {}),
    load(getPair, input),
    load(listPhenomena, input),
  ]);
  const t = await getTranslations("pairs");
  return (
    <Page title={t("editTitle")} description={t("editText")}>
      <RevisePair {...input} userId={me.id} revision={revision} content={content} phenomena={phenomena} />
    </Page>
  );
}
