"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RoundRow } from "@/lib/features/rounds/summarise-rounds";
import { hasInterval } from "@/lib/stats/estimate";
import { ActionButton } from "../form/action-button";
import { Badge } from "../ui/badge";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { useWords } from "./use-words";

const outcomes = ["confirmed", "unverified", "overturned", "caught", "unreadable", "failed"] as const;

export function RoundSummary({
  projectId,
  round,
  linkToAttempts,
}: {
  projectId: string;
  round: RoundRow;
  linkToAttempts?: boolean;
}): ReactNode {
  const t = useTranslations("rounds");
  const { number } = useWords();
  const share = (value: number): string => number(value, "share");
  const { errorRate: rate, confirmed, attempts, unverified } = round;
  const title = (
    <>
      <span className="mr-2">{round.name}</span>
      <Badge tone={round.open ? "accent" : "neutral"}>{t(round.open ? "isOpen" : "isClosed")}</Badge>
    </>
  );
  const actions = (
    <>
      {round.open && (
        <ActionButton
          small
          route="POST /projects/{projectId}/rounds/{roundId}/close"
          input={{ projectId, roundId: round.id }}
          confirm={t("confirmClose")}
        >
          {t("close")}
        </ActionButton>
      )}
      {linkToAttempts && (
        <LinkButton small href={`/projects/${projectId}/rounds/${round.id}`}>
          {t("attempts")}
        </LinkButton>
      )}
    </>
  );
  return (
    <Card
      title={title}
      description={t("against", { model: round.model, tries: round.triesPerSituation })}
      actions={actions}
    >
      <div className="space-y-4">
        {hasInterval(rate) ? (
          <div>
            <p className="font-medium text-lg">{t("errorRate", { rate: share(rate.value) })}</p>
            <p className="text-muted">
              {t("errorRateText", {
                confirmed,
                attempts,
                unverified,
                low: share(rate.low),
                high: share(rate.high),
              })}
            </p>
          </div>
        ) : (
          <p className="text-muted">{t("noAttempts")}</p>
        )}
        <Facts facts={outcomes.map((name) => [t(`outcomes.${name}`), round[name]])} />
      </div>
    </Card>
  );
}
