import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ScenarioButton } from "@/components/conversations/scenario-button";
import { ScenarioView } from "@/components/conversations/transcript-view";
import { ActionButton } from "@/components/form/action-button";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Folds } from "@/components/ui/folds";
import { Page } from "@/components/ui/page";
import { starterScenarios } from "@/lib/domain/starter/scenarios";
import { listScenarios } from "@/lib/features/conversations/list-scenarios";

export const generateMetadata = titled("conversations");

export default async function ScenariosPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [scenarios, t, ofRubrics] = await Promise.all([
    load(listScenarios, { projectId }),
    getTranslations("conversations"),
    getTranslations("rubrics"),
  ]);
  const addStarters = starterScenarios.some(
    (starter) => !scenarios.some(({ name }) => name === starter.name),
  ) && (
    <ActionButton route="POST /projects/{projectId}/starter-scenarios" input={{ projectId }}>
      {t("scenarios.addStarters")}
    </ActionButton>
  );
  const folds = scenarios.map((scenario) => ({
    name: scenario.name,
    badges: (
      <>
        <Badge>{ofRubrics("version", { number: scenario.version })}</Badge>
        <Badge>{t("scenarios.replies", { count: scenario.content.turns })}</Badge>
        {scenario.modelWritten && <Badge>{t("scenarios.modelWritten")}</Badge>}
        {!scenario.active && <Badge tone="warn">{ofRubrics("inactive")}</Badge>}
      </>
    ),
    body: (
      <>
        <ScenarioView {...scenario.content} />
        <ScenarioButton projectId={projectId} scenario={scenario} />
      </>
    ),
  }));
  const actions = (
    <>
      <LinkButton href={`/projects/${projectId}/conversations`}>{t("scenarios.back")}</LinkButton>
      {scenarios.length > 0 && addStarters}
      <ScenarioButton projectId={projectId} />
    </>
  );
  return (
    <Page title={t("scenarios.title")} description={t("scenarios.text")} actions={actions}>
      {scenarios.length === 0 ? (
        <Empty title={t("scenarios.emptyTitle")} text={t("scenarios.emptyText")}>
          {addStarters}
        </Empty>
      ) : (
        <Folds folds={folds} />
      )}
    </Page>
  );
}
