"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { StepView } from "@/lib/features/experiments/get-side-by-side";
import { Fold } from "../admin/pair-outputs";
import { useWords } from "../dashboards/use-words";
import { Badge } from "../ui/badge";

/** Line breaks inside its strings are shown as such, so that a prompt can be read. */
const readable = (json: string): string =>
  JSON.stringify(JSON.parse(json), null, 1).replace(/\\./g, (pair) => (pair === "\\n" ? "\n" : pair));

function Step({ step }: { step: StepView }): ReactNode {
  const [t, ofCall, words] = [useTranslations("experiments"), useTranslations("runs.call"), useWords()];
  const { position, name, about, criterion, score, status, text, thinking, inputTokens, outputTokens } = step;
  const facts = [
    inputTokens !== null && outputTokens !== null && t("stepTokens", { inputTokens, outputTokens }),
    t("stepSeconds", { seconds: step.milliseconds / 1000 }),
    step.cached && t("stepCached"),
  ].filter(Boolean);
  return (
    <li className="space-y-1 py-2 first:pt-0 last:pb-0">
      <p className="flex flex-wrap items-center gap-x-2 font-medium">
        {t(`step.${name}`, {
          number: position + 1,
          about: (about ?? 0) + 1,
          criterion: words.name(criterion ?? ""),
        })}
        {score !== null && <Badge tone="accent">{score}</Badge>}
        {status !== "complete" && <Badge tone="warn">{ofCall(status)}</Badge>}
      </p>
      {thinking && <p className="written text-muted italic">{thinking}</p>}
      <p className="written">{text}</p>
      <details className="text-muted text-xs">
        <summary className="py-1">{t("request", { facts: facts.join(" · ") })}</summary>
        <p className="written font-mono">{readable(step.sent)}</p>
      </details>
    </li>
  );
}

export function StepList({ steps }: { steps: StepView[] }): ReactNode {
  const t = useTranslations("experiments");
  if (steps.length === 0) return null;
  return (
    <Fold summary={t("callsBehind", { count: steps.length })}>
      <ol className="divide-y">
        {steps.map((step) => (
          <Step key={step.position} step={step} />
        ))}
      </ol>
    </Fold>
  );
}
