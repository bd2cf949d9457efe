"use client";

import type { ReactNode } from "react";
import type { NextStep } from "@/lib/figures/gap-diagnosis";
import { useWords } from "../dashboards/use-words";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";

export function DiagnosisPanel({ steps }: { steps: NextStep[] }): ReactNode {
  const { say } = useWords();
  if (steps.length === 0)
    return <Card title={say("gap.diagnosis.title")} description={say("gap.diagnosis.nothing")} />;
  return (
    <Card flush title={say("gap.diagnosis.title")}>
      <ul className="divide-y">
        {steps.map(({ pattern, step, links }) => (
          <li key={pattern} className="flex flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3 sm:px-5">
            <div className="min-w-0 flex-1 basis-80">
              <p className="font-medium">{pattern}</p>
              <p className="text-muted">{step}</p>
            </div>
            <div className="flex flex-wrap gap-2">
              {links.map(({ label, href }) => (
                <LinkButton key={label} small href={href}>
                  {label}
                </LinkButton>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
