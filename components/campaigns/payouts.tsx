"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PayoutRow } from "@/lib/features/campaigns/get-campaign";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { Checkbox } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { DownloadLink } from "../ui/download-link";
import { Table } from "../ui/table";
import type { CampaignProps } from "./campaign-summary";
import { useMoney } from "./use-money";

export function Payouts({
  projectId,
  campaign: { id: campaignId, terms, money, payouts },
}: CampaignProps): ReactNode {
  const t = useTranslations("campaigns.payouts");
  const csv = useTranslations("dashboards")("csv");
  const amount = useMoney(terms.currency);
  const record = ({ checked }: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/campaigns/{campaignId}/payouts", {
      projectId,
      campaignId,
      includeStopped: checked("includeStopped"),
    });
  const recordButton = money.owedCents + money.withheldCents > 0 && (
    <SheetButton variant="primary" label={t("record")}>
      {(done) => (
        <Form onSubmit={(values) => record(values).then(done)}>
          <p>{t("recordText", { amount: amount(money.owedCents) })}</p>
          {money.withheldCents > 0 && (
            <Checkbox
              name="includeStopped"
              label={t("includeStopped", { amount: amount(money.withheldCents) })}
            />
          )}
          <FormActions>
            <Submit>{t("record")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
  function lists({ id: payoutId, cancelled, studyIds }: PayoutRow): ReactNode {
    if (cancelled) return <Badge>{t("cancelled")}</Badge>;
    const base = `/api/v1/projects/${projectId}/payouts/${payoutId}`;
    return (
      <div className="flex flex-wrap justify-end gap-2">
        {studyIds.map((study) => (
          <DownloadLink key={study} href={`${base}/bonuses.txt?studyId=${study}`}>
            {studyIds.length > 1 ? t("bonusesOf", { study }) : t("bonuses")}
          </DownloadLink>
        ))}
        <DownloadLink href={`${base}/payout.csv`}>{csv}</DownloadLink>
        <ActionButton
          small
          variant="quiet"
          route="POST /projects/{projectId}/payouts/{payoutId}/cancel"
          input={{ projectId, payoutId }}
          confirm={t("confirmCancel")}
        >
          {t("cancel")}
        </ActionButton>
      </div>
    );
  }
  return (
    <Card flush title={t("title")} description={t("text")} actions={recordButton}>
      {payouts.length > 0 && (
        <Table
          label={t("title")}
          rows={payouts}
          keyOf={({ id }) => id}
          columns={[
            {
              header: t("number"),
              className: "whitespace-nowrap",
              cell: ({ number, createdAt: at }) => t("made", { number, at }),
            },
            { header: t("people"), end: true, cell: ({ people }) => people },
            { header: t("amount"), end: true, cell: ({ cents }) => amount(cents) },
            { header: t("lists"), end: true, cell: lists },
          ]}
        />
      )}
    </Card>
  );
}
