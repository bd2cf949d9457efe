import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { GoldItem } from "@/components/gold/gold-item";
import { MakeGoldButton } from "@/components/gold/make-gold-button";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { type GoldRow, listGold } from "@/lib/features/gold/list-gold";

export const generateMetadata = titled("gold");

type Props = ProjectPageProps<never, { page?: string; use?: GoldRow["use"]; goldId?: string }>;

export default async function GoldPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const { rows, counts, page, total } = await load(listGold, { ...query, projectId });
  const t = await getTranslations("gold");
  const base = `/projects/${projectId}/gold`;
  const uses = Object.keys(counts) as GoldRow["use"][];
  const all = uses.reduce((sum, use) => sum + counts[use], 0);
  const tabs = [
    { href: base, label: t("all"), count: all, current: !query.use && !query.goldId },
    ...uses.map((use) => ({
      href: `${base}?use=${use}`,
      label: t(`use.${use}`),
      count: counts[use],
      current: use === query.use,
    })),
  ];
  const actions = (
    <>
      <LinkButton href={`${base}/write`}>{t("write")}</LinkButton>
      <MakeGoldButton projectId={projectId} />
    </>
  );
  return (
    <Page title={t("title")} description={t("text")} actions={actions}>
      {all > 0 && <Tabs label={t("useLabel")} tabs={tabs} />}
      {rows.length > 0 ? (
        <Card flush>
          <div className="divide-y">
            {rows.map((gold) => (
              <GoldItem key={gold.id} projectId={projectId} gold={gold} open={rows.length === 1} />
            ))}
          </div>
        </Card>
      ) : (
        <Empty title={t("emptyTitle")} text={t("emptyText")} />
      )}
      <Pager page={page} total={total} />
    </Page>
  );
}
