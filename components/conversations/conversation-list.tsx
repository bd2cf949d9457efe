"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { isWhole } from "@/lib/domain/conversation";
import type { ConversationRow } from "@/lib/features/conversations/get-conversation-run";
import { useWords } from "../dashboards/use-words";
import { Part } from "../pair/passage";
import { Badge } from "../ui/badge";
import { Folds } from "../ui/folds";
import { Notice } from "../ui/notice";
import { TranscriptView } from "./transcript-view";

type Verdict = ConversationRow["verdicts"][number];

export function ConversationList({ conversations }: { conversations: ConversationRow[] }): ReactNode {
  const t = useTranslations("conversations");
  const words = useWords();
  const scoreOf = ({ criterion, score, status }: Verdict): string =>
    t("summary.score", {
      criterion: words.name(criterion),
      mean: score === null ? `· ${t(status === "pending" ? "awaitsJudge" : "unscored")}` : String(score),
    });
  const folds = conversations.map(({ number, scenario, scenarioVersion, standing, transcript, verdicts }) => {
    const broken = !isWhole(standing) && standing !== "underWay";
    return {
      name: t("numbered", { number, scenario }),
      badges: (
        <>
          {!isWhole(standing) && (
            <Badge tone={broken ? "warn" : "neutral"}>{t(`standings.${standing}`)}</Badge>
          )}
          {verdicts.map((verdict) => (
            <Badge key={verdict.criterion} tone={verdict.score === null ? "neutral" : "accent"}>
              {scoreOf(verdict)}
            </Badge>
          ))}
        </>
      ),
      body: (
        <>
          <TranscriptView {...transcript} />
          <p className="text-muted text-xs">
            {[t(`standings.${standing}`), t("scenarioVersion", { number: scenarioVersion })].join(" · ")}
          </p>
          {broken && (
            <Notice tone="warn">
              {standing === "goalQuoted" && <p>{t("notPassedOn")}</p>}
              <p>{t("notScored")}</p>
            </Notice>
          )}
          {verdicts.map((verdict) => (
            <Part key={verdict.criterion} label={scoreOf(verdict)}>
              {verdict.reasoning && <p className="written rounded-lg bg-sunken p-3">{verdict.reasoning}</p>}
              {verdict.people.length > 0 && (
                <p className="text-muted">
                  {t("people", { scores: words.list(verdict.people.map(String)) })}
                </p>
              )}
            </Part>
          ))}
        </>
      ),
    };
  });
  return <Folds folds={folds} />;
}
