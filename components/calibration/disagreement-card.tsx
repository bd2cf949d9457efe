"use client";

import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { DisagreementRow } from "@/lib/features/calibration/list-disagreements";
import { nameOf } from "@/lib/figures/check-tables";
import { TranscriptView } from "../conversations/transcript-view";
import { useWords } from "../dashboards/use-words";
import { Part } from "../pair/passage";
import { SituationView } from "../pair/situation-view";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";

type Props = { row: DisagreementRow; names: Record<string, string> };

export function JudgeScore({ row: { judge } }: Pick<Props, "row">): ReactNode {
  const t = useTranslations("calibration.replies");
  const format = useFormatter();
  return judge === null ? (
    <Badge tone="warn">{t("unscoredBadge")}</Badge>
  ) : (
    <Badge tone="accent">{format.number(judge)}</Badge>
  );
}

export function PeopleScores({ row, names }: Props): ReactNode {
  const format = useFormatter();
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1">
      {row.people.map(({ rater, score }) => (
        <li key={rater}>
          <Badge tone="accent">{format.number(score)}</Badge>
          <span className="ml-1.5 text-muted">{nameOf(rater, names)}</span>
        </li>
      ))}
    </ul>
  );
}

/** A reply, with the judge's reasoning beside the people's scores. */
export function DisagreementCard({
  row,
  reply,
  names,
}: Props & { reply: NonNullable<DisagreementRow["reply"]> }): ReactNode {
  const words = useWords();
  const t = useTranslations("calibration");
  return (
    <Card>
      <div className="grid gap-x-8 gap-y-5 lg:grid-cols-[3fr_2fr]">
        {"conversation" in reply ? (
          <TranscriptView {...reply.conversation} />
        ) : (
          <SituationView
            context={reply.context}
            task={reply.task}
            reply={reply.text}
            language={reply.language}
          />
        )}
        <div className="min-w-0 space-y-5">
          <Part label={t("replies.people")}>
            <PeopleScores row={row} names={names} />
          </Part>
          <Part label={t("judge")}>
            <JudgeScore row={row} />
            <p className="written rounded-lg bg-sunken p-3">{reply.reasoning ?? t("replies.noReasoning")}</p>
          </Part>
          <p className="text-muted text-xs">{[row.system, ...row.phenomenon.map(words.name)].join(" · ")}</p>
        </div>
      </div>
    </Card>
  );
}
