"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Participation } from "@/lib/features/participation/get-participation";
import { useMoney } from "../campaigns/use-money";
import { useHydrated } from "../form/use-hydrated";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { SecretLink } from "../ui/secret-link";

export function Earnings({ participation }: { participation: Participation }): ReactNode {
  const t = useTranslations("participation");
  const { offer, done, earnedCents, paidCents, returnUrl } = participation;
  const amount = useMoney(offer.currency);
  const hydrated = useHydrated();
  const facts: [string, ReactNode][] = [
    [t("earned"), amount(earnedCents)],
    [t("paid"), amount(paidCents)],
  ];
  if (offer.foolCents > 0) facts.push([t("fools"), done.fool]);
  return (
    <Card>
      <Facts facts={facts} />
      {returnUrl && (
        <details className="mt-4">
          <summary className="mb-2 text-muted">{t("returnLink")}</summary>
          {hydrated && <SecretLink label={t("returnLink")} url={returnUrl} note={t("returnLinkText")} />}
        </details>
      )}
    </Card>
  );
}
