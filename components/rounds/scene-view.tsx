"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RoundMode } from "@/lib/domain/round";
import { Dialogue } from "../pair/dialogue";
import { Part } from "../pair/passage";
import { SituationView } from "../pair/situation-view";

type Props = { mode: RoundMode; context: string; task: string; language: string };

/** What the model was shown. With a question, that is the context without the generation task. */
export function SceneView({ mode, context, task, language }: Props): ReactNode {
  const t = useTranslations("pair");
  if (mode !== "question") return <SituationView {...{ context, task, language }} />;
  return (
    <Part label={t("situation")}>
      <Dialogue context={context} language={language} />
    </Part>
  );
}
