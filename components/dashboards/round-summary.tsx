"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { outcomes } from "@/lib/domain/round";
import type { RoundRow } from "@/lib/features/rounds/summarise-rounds";
import { hasInterval } from "@/lib/stats/estimate";
import { ActionButton } from "../form/action-button";
import { Badge } from "../ui/badge";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { Notice } from "../ui/notice";
import { useWords } from "./use-words";

export function RoundSummary({
  projectId,
  round,
  linkToDetails,
}: {
  projectId: string;
  round: RoundRow;
  linkToDetails?: boolean;
}): ReactNode {
  const t = useTranslations("rounds");
  const { number, list } = useWords();
  const share = (value: number): string => number(value, "share");
  const {
    errorRate: rate,
    confirmed,
    attempts,
    unverified,
    triesPerFool,
    models,
    triesPerPerson,
    triesInAll,
  } = round;
  const path = `/projects/${projectId}/rounds/${round.id}`;
  const rules = [
    t("against", {
      mode: t(`modes.${round.mode}`),
      models: list(models),
      count: models.length,
      tries: round.triesPerSituation,
    }),
    triesPerPerson !== null && t("perPerson", { count: triesPerPerson }),
    triesInAll !== null && t("inAll", { used: attempts, count: triesInAll }),
  ];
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
      {linkToDetails && (
        <LinkButton small href={path}>
          {t("details")}
        </LinkButton>
      )}
    </>
  );
  return (
    <Card title={title} description={rules.filter(Boolean).join(" ")} actions={actions}>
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
                atMost: share(round.atMost ?? rate.value),
              })}{" "}
              {triesPerFool.value !== null &&
                t("triesPerFool", { tries: number(triesPerFool.value, "score") })}
            </p>
          </div>
        ) : (
          <p className="text-muted">{t("noAttempts")}</p>
        )}
        {round.uncontrolled > 0 && (
          <Notice tone="warn">{t("uncontrolled", { count: round.uncontrolled })}</Notice>
        )}
        <Facts
          facts={outcomes.map((name) => [
            t(`outcomes.${name}`),
            <Link
              key={name}
              href={`${path}?outcome=${name}`}
              prefetch={false}
              aria-label={t("countOf", { outcome: t(`outcomes.${name}`), count: round[name] })}
              className="link inline-block min-h-6 min-w-6"
            >
              {number(round[name], "count")}
            </Link>,
          ])}
        />
      </div>
    </Card>
  );
}
