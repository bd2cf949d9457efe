"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Dialogue } from "./dialogue";
import { Part, Passage } from "./passage";

type Props = { context: string; task: string; reply?: string; language: string };

export function SituationView({ context, task, reply, language }: Props): ReactNode {
  const t = useTranslations("pair");
  return (
    <div className="space-y-5">
      {context && (
        <Part label={t("situation")}>
          <Dialogue context={context} language={language} />
        </Part>
      )}
      <Part label={t("task")}>
        <Passage text={task} language={language} />
      </Part>
      {reply !== undefined && (
        <Part label={t("reply")}>
          <Passage reply text={reply} language={language} />
        </Part>
      )}
    </div>
  );
}
