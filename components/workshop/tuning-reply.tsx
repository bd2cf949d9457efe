"use client";

import { Check, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TuningReply } from "@/lib/features/workshop/list-tuning-replies";
import { useWords } from "../dashboards/use-words";
import { Part, Passage } from "../pair/passage";
import { SituationView } from "../pair/situation-view";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";

type Props = { row: TuningReply; used: boolean; disabled: boolean; onUse: () => void };

export function TuningReplyItem({ row, used, disabled, onUse }: Props): ReactNode {
  const t = useTranslations("workshop.replies");
  const words = useWords();
  const { humans, score, reasoning } = row;
  const amongPeople = score !== null && Math.min(...humans) <= score && score <= Math.max(...humans);
  return (
    <li className="space-y-3 p-4 sm:px-5">
      <div className="flex flex-wrap items-center gap-2">
        <Badge>{t("people", { scores: words.list(humans.map(String)) })}</Badge>
        <Badge tone={amongPeople ? "good" : "warn"}>
          {score === null ? t("unscored") : t("judge", { score })}
        </Badge>
        <Button small className="ml-auto" disabled={used || disabled} onClick={onUse}>
          {used ? <Check aria-hidden /> : <Plus aria-hidden />}
          {t(used ? "used" : "use")}
        </Button>
      </div>
      <details>
        <summary className="text-muted">{t("situation")}</summary>
        <div className="mt-3">
          <SituationView context={row.context} task={row.task} language={row.language} />
        </div>
      </details>
      <Passage reply text={row.reply} language={row.language} />
      <Part label={t("reasoning")}>
        <p className="written text-muted">{reasoning || t("noReasoning")}</p>
      </Part>
    </li>
  );
}
