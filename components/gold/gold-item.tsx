"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { GoldRow } from "@/lib/features/gold/list-gold";
import { ActionButton } from "../form/action-button";
import { PairView } from "../pair/pair-view";
import { Badge } from "../ui/badge";
import { Said } from "../ui/said";

export function GoldItem({
  projectId,
  gold,
  open,
}: {
  projectId: string;
  gold: GoldRow;
  open: boolean;
}): ReactNode {
  const t = useTranslations();
  const { id, pair, kind, use, good, retired, answers, right } = gold;
  return (
    <details open={open}>
      <summary className="-outline-offset-2 flex items-center gap-x-4 gap-y-1.5 px-4 py-3 hover:bg-sunken max-sm:flex-wrap sm:px-5">
        <span lang={pair.language} className="line-clamp-2 min-w-0 flex-1 basis-64 [overflow-wrap:anywhere]">
          {pair.context}
        </span>
        <span className="flex flex-wrap gap-1.5 sm:justify-end">
          {retired && <Badge tone="warn">{t("gold.retired")}</Badge>}
          {!retired && answers >= 5 && right < 0.7 * answers && (
            <Badge tone="warn">{t("gold.oftenMissed")}</Badge>
          )}
          {answers > 0 && <Badge>{t("gold.results", { right, answers })}</Badge>}
          <Badge>{t(`gold.use.${use}`)}</Badge>
          {use !== "attention" && (
            <Badge tone={good ? "good" : "bad"}>{t(`gold.verdict.${kind}.${good ? "good" : "bad"}`)}</Badge>
          )}
        </span>
      </summary>
      <div className="max-w-3xl space-y-4 px-4 pt-2 pb-5 sm:px-5">
        <PairView pair={pair} />
        <p className="written">
          <Said message={gold.explanation} />
        </p>
        <div className="flex items-center gap-3">
          <ActionButton
            small
            route="PATCH /projects/{projectId}/gold/{goldId}"
            input={{ projectId, goldId: id, retired: !retired }}
          >
            {t(retired ? "gold.bringBack" : "gold.retire")}
          </ActionButton>
          {gold.modelWritten && <Badge>{t("pairs.modelWritten")}</Badge>}
        </div>
      </div>
    </details>
  );
}
