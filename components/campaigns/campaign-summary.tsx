"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { CampaignDetail } from "@/lib/features/campaigns/get-campaign";
import { InviteForm } from "../admin/invite-form";
import { Finding } from "../dashboards/finding";
import { useWords } from "../dashboards/use-words";
import { useHydrated } from "../form/use-hydrated";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { SecretLink } from "../ui/secret-link";
import { Table } from "../ui/table";
import { useMoney } from "./use-money";

export type CampaignProps = { projectId: string; campaign: CampaignDetail };

function Joining({ projectId, campaign: { id, url, terms } }: CampaignProps): ReactNode {
  const t = useTranslations();
  const hydrated = useHydrated();
  if (!url || terms.entry === "invite") {
    return (
      <Card title={t("members.invite")}>
        <InviteForm projectId={projectId} campaignId={id} />
      </Card>
    );
  }
  if (!hydrated) return null;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url, window.location.origin).hostname);
  return (
    <SecretLink
      label={t(`campaigns.link.${terms.entry}`)}
      url={url}
      note={local ? t("campaigns.link.local") : ""}
    />
  );
}

export function CampaignSummary({ projectId, campaign }: CampaignProps): ReactNode {
  const t = useTranslations();
  const { terms, money, participants, pairs, missingGold } = campaign;
  const amount = useMoney(terms.currency);
  const facts = (["promised", "earned", "paid", "owed"] as const).map((name): [string, string] => [
    t(`campaigns.money.${name}`),
    amount(money[`${name}Cents`]),
  ]);
  if (terms.budgetCents !== null) facts.unshift([t("campaigns.money.budget"), amount(terms.budgetCents)]);
  const missing = missingGold.map(({ use, language }) =>
    t("campaigns.missingGoldItem", { use: t(`gold.use.${use}`), language }),
  );
  return (
    <>
      <Finding
        headline={t("campaigns.finding", {
          people: participants.total,
          ...pairs,
          owed: amount(money.owedCents),
        })}
        notes={[
          money.medianHourlyCents !== null &&
            t("campaigns.hourly", { rate: amount(money.medianHourlyCents), n: money.timed }),
          money.withheldCents > 0 && t("campaigns.withheld", { amount: amount(money.withheldCents) }),
        ]}
      />
      {campaign.state !== "closed" && missing.length > 0 && (
        <Notice tone="warn">
          <p>{t("campaigns.missingGold", { missing: missing.join(", ") })}</p>
          <Link className="underline" href={`/projects/${projectId}/gold`}>
            {t("campaigns.toGold")}
          </Link>
        </Notice>
      )}
      {campaign.state !== "closed" && <Joining projectId={projectId} campaign={campaign} />}
      <Card title={t("campaigns.money.title")}>
        <Facts facts={facts} />
      </Card>
    </>
  );
}

export function Targets({ targets }: Pick<CampaignDetail, "targets">): ReactNode {
  const words = useWords();
  const t = useTranslations("campaigns.targets");
  if (targets.length === 0) return null;
  return (
    <Card flush title={t("title")}>
      <Table
        label={t("title")}
        rows={targets}
        keyOf={({ phenomenon, language }) => `${language} ${phenomenon}`}
        columns={[
          { header: t("phenomenon"), cell: ({ phenomenon }) => words.name(phenomenon) },
          { header: t("language"), cell: ({ language }) => language },
          {
            header: t("progress"),
            cell: ({ phenomenon, accepted, pairs }) => (
              <Progress label={words.name(phenomenon)} done={Math.min(accepted, pairs)} total={pairs} />
            ),
          },
          ...(["accepted", "waiting", "pairs"] as const).map((name) => ({
            header: t(name),
            end: true,
            cell: (target: (typeof targets)[number]) => target[name],
          })),
        ]}
      />
    </Card>
  );
}
