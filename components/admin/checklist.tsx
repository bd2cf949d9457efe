"use client";

import clsx from "clsx";
import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Checklist as Counts } from "@/lib/features/projects/get-checklist";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { FindLocalModels } from "./find-local-models";

type Step = {
  name:
    | "endpoint"
    | "project"
    | "pairs"
    | "members"
    | "accept"
    | "round"
    | "release"
    | "run"
    | "anchors"
    | "score";
  href: string;
  done: boolean;
  optional?: boolean;
};

function stepsOf(base: string, counts: Counts): Step[] {
  return [
    { name: "endpoint", href: "/endpoints", done: counts.endpoints > 0 },
    { name: "pairs", href: `${base}/pairs`, done: counts.pairs > 0 },
    { name: "members", href: `${base}/members`, done: counts.members > 1, optional: true },
    { name: "accept", href: `${base}/pairs`, done: counts.accepted > 0 },
    { name: "round", href: `${base}/rounds`, done: counts.rounds > 0, optional: true },
    { name: "release", href: `${base}/releases`, done: counts.releases > 0 },
    { name: "run", href: `${base}/runs`, done: counts.finishedRuns > 0 },
    { name: "anchors", href: `${base}/anchors`, done: counts.anchors > 0 },
    {
      name: "score",
      href: `${base}/score`,
      done: counts.anchors > 0 && counts.scoredAnchors === counts.anchors,
    },
  ];
}

function Steps({
  list,
  steps,
  isOwner,
}: {
  list: "loop" | "demo";
  steps: Step[];
  isOwner: boolean;
}): ReactNode {
  const t = useTranslations("overview");
  const next = steps.find(({ done, optional }) => !done && !optional);
  return (
    <Card
      flush
      title={t(`checklists.${list}.title`)}
      description={t(`checklists.${list}.${next ? "text" : "done"}`)}
    >
      <ol className="divide-y">
        {steps.map((step) => {
          const Icon = step.done ? CircleCheck : Circle;
          return (
            <li key={step.name} className="flex items-start gap-3 px-4 py-3 sm:px-5">
              <Icon
                role="img"
                aria-label={t(step.done ? "done" : "toDo")}
                className={clsx("mt-1.5 size-5 shrink-0", step.done ? "text-good" : "text-edge")}
              />
              <div className="min-w-0 flex-1 pt-1.5">
                <p className={clsx("font-medium", step.done && "text-muted")}>
                  {t(`steps.${step.name}.title`)}
                </p>
                {!step.done && <p className="text-muted">{t(`steps.${step.name}.text`)}</p>}
                {step.name === "endpoint" && !step.done && isOwner && (
                  <div className="mt-2">
                    <FindLocalModels />
                  </div>
                )}
              </div>
              <LinkButton
                small
                href={step.href}
                variant={step === next ? "primary" : step.done ? "quiet" : "secondary"}
                aria-label={t(`steps.${step.name}.title`)}
              >
                {t(step.done ? "view" : "go")}
              </LinkButton>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

export function Checklist({
  projectId,
  counts,
  isOwner,
}: {
  projectId: string;
  counts: Counts;
  isOwner: boolean;
}): ReactNode {
  return <Steps list="loop" steps={stepsOf(`/projects/${projectId}`, counts)} isOwner={isOwner} />;
}

/** The way from the demo to a real study. */
export function DemoChecklist(props: {
  connected: boolean;
  ownProjectId?: string;
  isOwner: boolean;
}): ReactNode {
  const { connected, ownProjectId, isOwner } = props;
  const steps: Step[] = [
    { name: "endpoint", href: "/endpoints", done: connected },
    { name: "project", href: ownProjectId ? `/projects/${ownProjectId}` : "/", done: Boolean(ownProjectId) },
  ];
  return <Steps list="demo" steps={steps} isOwner={isOwner} />;
}
