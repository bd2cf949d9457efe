"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { optionLetter, type PairContent } from "@/lib/domain/pair";
import type {
  AnswerView,
  CallView,
  PairOutputs,
  ReplyView,
  VerdictView,
} from "@/lib/features/runs/pair-outputs";
import { useWords } from "../dashboards/use-words";
import { Dialogue } from "../pair/dialogue";
import { Part, Passage } from "../pair/passage";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Said } from "../ui/said";

function CallNote({ call: { status, problem } }: { call: CallView }): ReactNode {
  const t = useTranslations("runs.call");
  if (status === "complete") return null;
  return (
    <div className="space-y-1">
      <Badge tone={status === "pending" ? "neutral" : "warn"}>{t(status)}</Badge>
      {problem && (
        <p className="text-muted">
          <Said message={problem} />
        </p>
      )}
    </div>
  );
}

export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="py-0.5 text-muted">{summary}</summary>
      <div className="my-1 space-y-1 rounded-lg bg-sunken p-3">{children}</div>
    </details>
  );
}

function Verdict({ verdict, passScore }: { verdict: VerdictView; passScore: number }): ReactNode {
  const words = useWords();
  const t = useTranslations("runs");
  const { criterion, score, text, status } = verdict;
  const summary = (
    <>
      <span className="mr-2">{words.name(criterion)}</span>
      {score === null ? (
        <Badge>{status === "pending" ? t("call.pending") : t("unscored")}</Badge>
      ) : (
        <Badge tone={score >= passScore ? "good" : "bad"}>{score}</Badge>
      )}
    </>
  );
  return (
    <Fold summary={summary}>
      <CallNote call={verdict} />
      <p className="written">{text}</p>
    </Fold>
  );
}

function Answer({ pair, understanding }: { pair: PairContent; understanding: AnswerView }): ReactNode {
  const t = useTranslations("runs");
  const { choice, rotation, text, status } = understanding;
  const option = (index: number | null): string => pair.options[index ?? -1] ?? "";
  const outcome = choice === null ? "unreadable" : choice === pair.answer ? "right" : "wrong";
  // The model met the options rotated, and its letters refer to that order.
  const shown = pair.options.map(
    (_, place) => `${optionLetter(place)}. ${option((place + (rotation ?? 0)) % pair.options.length)}`,
  );
  return (
    <>
      <CallNote call={understanding} />
      {["complete", "cutOff", "empty"].includes(status) && (
        <>
          <p className="written">
            <Badge tone={outcome === "right" ? "good" : "bad"}>{t(outcome)}</Badge>
            <span lang={pair.language} className="ml-2">
              {option(choice)}
            </span>
          </p>
          {outcome !== "right" && (
            <p className="written text-muted">{t("keyWas", { option: option(pair.answer) })}</p>
          )}
          <Fold summary={t("rawAnswer")}>
            <p className="written text-muted">{shown.join("\n")}</p>
            <p className="written font-medium">{text}</p>
          </Fold>
        </>
      )}
    </>
  );
}

export function Reply({
  reply,
  language,
  passScore,
}: {
  reply: ReplyView;
  language: string;
  passScore: number;
}): ReactNode {
  return (
    <>
      {reply.text && <Passage reply text={reply.text} language={language} />}
      <CallNote call={reply} />
      <div>
        {reply.verdicts.map((verdict) => (
          <Verdict key={verdict.criterion} verdict={verdict} passScore={passScore} />
        ))}
      </div>
    </>
  );
}

export function PairOutputsCard({ row, passScore }: { row: PairOutputs; passScore: number }): ReactNode {
  const words = useWords();
  const t = useTranslations("pair");
  const { pair, understanding, generation, laterSamples } = row;
  return (
    <Card>
      <div className={clsx("grid gap-5", understanding && generation ? "lg:grid-cols-3" : "lg:grid-cols-2")}>
        <Part label={pair.phenomenon.map(words.name).join(" + ")}>
          <Dialogue context={pair.context} language={pair.language} />
        </Part>
        {understanding && (
          <Part label={t("understanding")}>
            <Passage text={pair.prompt_for_understanding ?? ""} language={pair.language} />
            {[...[understanding, ...laterSamples.understanding].entries()].map(([sample, answer]) => (
              <Answer key={sample} pair={pair} understanding={answer} />
            ))}
          </Part>
        )}
        {generation && (
          <Part label={t("generation")}>
            <Passage text={pair.prompt_for_generation ?? ""} language={pair.language} />
            {[...[generation, ...laterSamples.generation].entries()].map(([sample, reply]) => (
              <Reply key={sample} reply={reply} language={pair.language} passScore={passScore} />
            ))}
          </Part>
        )}
      </div>
    </Card>
  );
}
