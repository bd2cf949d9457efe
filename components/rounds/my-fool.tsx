"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { MyFool } from "@/lib/features/rounds/list-my-fools";
import { Submit } from "../form/form";
import { Part } from "../pair/passage";
import { Card } from "../ui/card";
import { EntryView } from "./entry-view";
import { ExplanationForm } from "./explanation-form";
import { SceneView } from "./scene-view";

export function MyFoolCard({ projectId, fool }: { projectId: string; fool: MyFool }): ReactNode {
  const t = useTranslations();
  return (
    <Card title={fool.round} description={t(`rounds.modes.${fool.mode}`)}>
      <div className="grid items-start gap-x-8 gap-y-5 lg:grid-cols-2">
        <SceneView {...fool} />
        <div className="min-w-0 space-y-4">
          <Part label={t(`task.fool.entry.${fool.mode}`)}>
            <EntryView {...fool} mark={t("task.fool.yourAnswer")} />
          </Part>
          <ExplanationForm projectId={projectId} attempt={fool}>
            {(saved) => (
              <>
                <Submit small variant="secondary">
                  {t("rounds.mine.save")}
                </Submit>
                <span role="status" className="text-muted">
                  {saved && t("rounds.mine.saved")}
                </span>
              </>
            )}
          </ExplanationForm>
        </div>
      </div>
    </Card>
  );
}
