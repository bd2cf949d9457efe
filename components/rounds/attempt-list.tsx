"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { optionLetter } from "@/lib/domain/pair";
import type { AttemptRow } from "@/lib/features/rounds/get-round";
import { useWords } from "../dashboards/use-words";
import { Badge } from "../ui/badge";
import { EntryView } from "./entry-view";

export function AttemptList({
  projectId,
  attempts,
}: {
  projectId: string;
  attempts: AttemptRow[];
}): ReactNode {
  const t = useTranslations("rounds");
  const { number } = useWords();
  const pairs = `/projects/${projectId}/pairs`;
  if (attempts.length === 0) return <p className="p-4 text-muted sm:px-5">{t("list.none")}</p>;
  return (
    <ul className="divide-y">
      {attempts.map((attempt) => {
        const { id, outcome, modelChoice, confidence, explanation, pairId } = attempt;
        return (
          <li key={id} className="flex flex-col gap-x-6 gap-y-2 p-4 sm:flex-row sm:px-5">
            <div className="min-w-0 flex-1 space-y-2">
              <Link
                href={`${pairs}/${attempt.situationPairId}`}
                prefetch={false}
                lang={attempt.language}
                className="line-clamp-1 text-muted text-xs leading-6 hover:underline"
              >
                {attempt.answer === null ? attempt.task : attempt.context}
              </Link>
              <EntryView {...attempt} mark={t("list.key")} />
              {explanation && <p className="written text-muted">{t("list.why", { explanation })}</p>}
            </div>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs sm:w-48 sm:flex-col sm:flex-nowrap sm:items-start">
              <Badge tone={outcome === "confirmed" ? "accent" : "neutral"}>{t(`outcomes.${outcome}`)}</Badge>
              <span className="written">{attempt.writer}</span>
              <span className="written">{attempt.model}</span>
              {modelChoice !== null && (
                <span>{t("list.modelChose", { letter: optionLetter(modelChoice) })}</span>
              )}
              {confidence !== null && (
                <span>{t("list.confidence", { share: number(confidence, "share") })}</span>
              )}
              {pairId && (
                <Link href={`${pairs}/${pairId}`} prefetch={false} className="link leading-6">
                  {t("list.toPair")}
                </Link>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
