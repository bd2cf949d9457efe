"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { paidWork } from "@/lib/domain/campaign";
import type { ParticipantRow } from "@/lib/features/campaigns/get-campaign";
import { standingTones } from "../quality/people-table";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { DownloadLink } from "../ui/download-link";
import { Pager } from "../ui/pager";
import { type Column, Table } from "../ui/table";
import type { CampaignProps } from "./campaign-summary";
import { useMoney } from "./use-money";

export function Participants({ projectId, campaign: { id, terms, participants } }: CampaignProps): ReactNode {
  const t = useTranslations();
  const amount = useMoney(terms.currency);
  if (participants.total === 0) return null;
  const figure = (header: string, cell: Column<ParticipantRow>["cell"]): Column<ParticipantRow> => ({
    header,
    end: true,
    cell,
  });
  const person = ({ userId, name }: ParticipantRow): ReactNode => (
    <Link className="link" prefetch={false} href={`/projects/${projectId}/quality/${userId}`}>
      {name}
    </Link>
  );
  const stage = ({ stage, standing }: ParticipantRow): ReactNode =>
    standing === "active" ? (
      <Badge tone={stage === "finished" ? "good" : "neutral"}>{t(`campaigns.stage.${stage}`)}</Badge>
    ) : (
      <Badge tone={standingTones[standing]}>{t(`quality.standing.${standing}`)}</Badge>
    );
  const csv = `/api/v1/projects/${projectId}/campaigns/${id}/participants.csv`;
  return (
    <>
      <Card
        flush
        title={t("campaigns.participants.title")}
        actions={<DownloadLink href={csv}>{t("dashboards.csv")}</DownloadLink>}
      >
        <Table
          label={t("campaigns.participants.title")}
          rows={participants.rows}
          keyOf={({ userId }) => userId}
          columns={[
            { header: t("campaigns.participants.person"), className: "min-w-40", cell: person },
            { header: t("campaigns.participants.stage"), cell: stage },
            ...paidWork
              .filter((work) => terms[`${work}Cap`] > 0)
              .map((work) => figure(t(`campaigns.work.${work}`), ({ done }) => done[work])),
            ...(terms.tryCap > 0 ? [figure(t("campaigns.participants.fools"), ({ done }) => done.fool)] : []),
            figure(
              t("campaigns.participants.hourly"),
              ({ hourlyCents }) => hourlyCents !== null && amount(hourlyCents),
            ),
            figure(t("campaigns.money.earned"), ({ earnedCents }) => amount(earnedCents)),
            figure(t("campaigns.money.owed"), ({ owedCents }) => amount(owedCents)),
          ]}
        />
      </Card>
      <Pager page={participants.page} total={participants.total} />
    </>
  );
}
