"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import type { Situation } from "@/lib/features/rounds/get-situation";
import type { Tries } from "@/lib/features/rounds/tries";
import { useWords } from "../dashboards/use-words";
import { Submit } from "../form/form";
import { ExplanationForm } from "../rounds/explanation-form";
import { SceneView } from "../rounds/scene-view";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Kbd } from "../ui/kbd";
import { firstClick } from "./first-click";
import { focusForTyping } from "./focus-for-typing";
import { FoolAttempt } from "./fool-attempt";
import { FoolForm, type FoolPlace } from "./fool-form";
import { TaskColumns } from "./task-shell";
import { useKeys } from "./use-keys";

type Props = FoolPlace & { situation: Situation; onTried: (tries: Tries) => void; onNext: () => void };

export function FoolSituation({ onNext, ...props }: Props): ReactNode {
  const t = useTranslations("task");
  const { list, name } = useWords();
  const { projectId, situation } = props;
  const { mode, language, attempts, triesLeft } = situation;
  const form = useRef<HTMLFormElement>(null);
  const verdicts = useRef<HTMLDivElement>(null);
  const fool = attempts.find(({ verdict }) => verdict === "fooled");
  useKeys({ submit: () => (form.current ? form.current.requestSubmit() : onNext()), skip: onNext });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a fool brings another form
  useEffect(() => focusForTyping(form.current?.querySelector("textarea")), [fool?.id]);

  function onTried(tries: Tries): void {
    props.onTried(tries);
    requestAnimationFrame(() => verdicts.current?.lastElementChild?.scrollIntoView({ block: "nearest" }));
  }

  const next = (
    <>
      {t("fool.next")}
      <Kbd>{t("submitKey")}</Kbd>
    </>
  );
  function step(): ReactNode {
    if (fool) {
      return (
        <Card>
          <ExplanationForm ref={form} projectId={projectId} attempt={fool} onSaved={onNext}>
            {() => <Submit className="max-sm:flex-1">{next}</Submit>}
          </ExplanationForm>
        </Card>
      );
    }
    if (triesLeft > 0) {
      return (
        <Card
          title={t(`fool.goal.${mode}`)}
          description={t("fool.about", { names: list(situation.phenomenon.map(name)) })}
        >
          <FoolForm {...props} ref={form} onTried={onTried} onSkip={onNext} />
        </Card>
      );
    }
    return (
      <Button variant="primary" className="max-sm:w-full" onClick={firstClick(onNext)}>
        {next}
      </Button>
    );
  }

  return (
    <TaskColumns subject={<SceneView {...situation} />}>
      <div ref={verdicts} aria-live="polite" className="space-y-3 empty:hidden">
        {attempts.map((attempt) => (
          <FoolAttempt key={attempt.id} {...{ attempt, mode, language }} />
        ))}
      </div>
      {step()}
    </TaskColumns>
  );
}
