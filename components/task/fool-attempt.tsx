"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { optionLetter } from "@/lib/domain/pair";
import type { RoundMode } from "@/lib/domain/round";
import type { AttemptView } from "@/lib/features/rounds/attempt-rules";
import { useWords } from "../dashboards/use-words";
import { EntryView } from "../rounds/entry-view";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";

type Props = { attempt: AttemptView; mode: RoundMode; language: string };

/** One try, with what the model made of it. */
export function FoolAttempt({ attempt, mode, language }: Props): ReactNode {
  const t = useTranslations("task.fool");
  const { number } = useWords();
  const { verdict, modelChoice, confidence } = attempt;
  const tone = verdict === "fooled" ? "good" : verdict === "caught" ? "warn" : "neutral";
  return (
    <Card>
      <div className="space-y-2">
        <EntryView {...attempt} language={language} mark={t("yourAnswer")} />
        <Notice tone={tone}>
          <p>{t(`verdict.${verdict}`, { mode, letter: optionLetter(modelChoice ?? 0) })}</p>
          {tone !== "neutral" && (
            <p className="text-xs">
              {confidence === null
                ? t("noConfidence")
                : t("confidence", { share: number(confidence, "share") })}
            </p>
          )}
        </Notice>
      </div>
    </Card>
  );
}
