"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { optionLetter } from "@/lib/domain/pair";
import type { VoteView } from "@/lib/domain/task";
import { Badge } from "../ui/badge";

export function VoteSummary({ vote, answerKey }: { vote: VoteView; answerKey: number | null }): ReactNode {
  const t = useTranslations("pair.vote");
  const { answer, natural, halvesMatch, fault, comment } = vote;
  const tone = (good: boolean): "good" | "bad" => (good ? "good" : "bad");
  return (
    <div className="space-y-1.5">
      <div className="flex flex-wrap gap-1.5">
        {answer !== null && (
          <Badge tone={tone(answer === answerKey)}>
            {t(answer === answerKey ? "foundKey" : "missedKey", { letter: optionLetter(answer) })}
          </Badge>
        )}
        <Badge tone={tone(natural)}>{t(natural ? "natural" : "unnatural")}</Badge>
        {halvesMatch !== null && (
          <Badge tone={tone(halvesMatch)}>{t(halvesMatch ? "halvesMatch" : "halvesDiffer")}</Badge>
        )}
      </div>
      {fault && <p>{t(`faults.${fault}`)}</p>}
      {comment && <p className="written">{comment}</p>}
    </div>
  );
}
