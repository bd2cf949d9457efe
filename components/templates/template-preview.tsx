"use client";

import { Shuffle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { FieldProblem } from "@/lib/domain/field-problems";
import type { PairContent } from "@/lib/domain/pair";
import { sampleTemplate } from "@/lib/domain/templates/sample-template";
import { combinationsOf, type TemplateContent } from "@/lib/domain/templates/template";
import { slotProblems, unusableProblems } from "@/lib/domain/templates/template-problems";
import { PairView } from "../pair/pair-view";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Said } from "../ui/said";

function previewOf(
  template: TemplateContent,
  turn: number,
): { pair?: PairContent; problems: FieldProblem[] } {
  const problems = slotProblems(template);
  if (problems.length > 0) return { problems };
  const from = Number(BigInt(turn) % combinationsOf(template));
  const [filled] = sampleTemplate({ template, seed: 0, from, count: 1 });
  if (filled && "problem" in filled) return { problems: unusableProblems(template, filled) };
  return { pair: filled?.pair, problems };
}

/** Made in the browser by the sampler itself, so it is just what a draw would store. */
export function TemplatePreview({
  template,
  className,
}: {
  template: TemplateContent;
  className?: string;
}): ReactNode {
  const t = useTranslations("templates");
  const locale = useLocale();
  const [turn, setTurn] = useState(0);
  const { context, prompt_for_understanding, prompt_for_generation } = template.pair;
  const started = Boolean(context || prompt_for_understanding || prompt_for_generation);
  const { pair, problems } = previewOf(template, turn);
  const count = combinationsOf(template);
  const distinct = new Map(problems.map(({ message }) => [JSON.stringify(message), message]));
  return (
    <Card
      title={t("preview.title")}
      description={pair && t("preview.oneOf", { count: count.toLocaleString(locale) })}
      className={className}
      actions={
        started &&
        count > 1n && (
          <Button small onClick={() => setTurn(turn + 1)}>
            <Shuffle aria-hidden />
            {t("preview.another")}
          </Button>
        )
      }
    >
      {!started && <p className="text-muted">{t("preview.empty")}</p>}
      {started && pair && <PairView pair={pair} />}
      {started && !pair && (
        <Notice tone="warn">
          {Array.from(distinct, ([key, message]) => (
            <p key={key}>
              <Said message={message} />
            </p>
          ))}
        </Notice>
      )}
    </Card>
  );
}
