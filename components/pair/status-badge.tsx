"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PairRow } from "@/lib/features/pairs/list-pairs";
import { Badge } from "../ui/badge";

const tones = { pending: "neutral", disputed: "warn", accepted: "good", rejected: "bad" } as const;

type Props = Pick<PairRow, "status" | "decidedBy" | "awaitsSample">;

export function StatusBadge({ status, decidedBy, awaitsSample }: Props): ReactNode {
  const t = useTranslations("pairs");
  if (awaitsSample) return <Badge>{t("awaitsSample")}</Badge>;
  if (decidedBy === "template") {
    return (
      <Badge tone={status === "accepted" ? "accent" : "bad"}>
        {t(status === "accepted" ? "acceptedOnSample" : "rejectedOnSample")}
      </Badge>
    );
  }
  if (status === "accepted" && decidedBy === "admin") return <Badge tone="accent">{t("unvalidated")}</Badge>;
  return <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>;
}
