import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { CriterionButton } from "@/components/admin/criterion-button";
import { RubricView } from "@/components/rubrics/rubric-view";
import { Badge } from "@/components/ui/badge";
import { Folds } from "@/components/ui/folds";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";
import { listCriteria } from "@/lib/features/rubrics/list-criteria";
import { listGuidance } from "@/lib/features/rubrics/list-guidance";

export const generateMetadata = titled("rubrics");

export default async function RubricsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const words = await readerWords();
  const { projectId } = await params;
  const [criteria, known, { roles }] = await Promise.all([
    load(listCriteria, { projectId }),
    load(listPhenomena, { projectId }),
    load(getProject, { projectId }),
  ]);
  const guided = can(roles, "project:manage") ? await load(listGuidance, { projectId }) : [];
  const guidanceOn = (name: string) => guided.filter(({ criterion }) => criterion === name);
  const t = await getTranslations("rubrics");
  const phenomena = known.map(({ name }) => name);
  const folds = criteria.map((criterion) => ({
    name: words.name(criterion.name),
    badges: (
      <>
        <Badge>
          {criterion.ofConversations
            ? words.say("conversations.title")
            : words.names(criterion.phenomena) || t("everyPair")}
        </Badge>
        <Badge>{t("version", { number: criterion.version })}</Badge>
        {guidanceOn(criterion.name).length > 0 && <Badge tone="accent">{t("guided")}</Badge>}
        {!criterion.active && <Badge tone="warn">{t("inactive")}</Badge>}
      </>
    ),
    body: (
      <>
        <RubricView name={criterion.name} rubric={criterion.rubric} />
        {guidanceOn(criterion.name).map(({ criterion: name, instructions, examples }) => (
          <Notice key={name}>
            <p>{t("guidance", { instructions: instructions ? "yes" : "no", examples: examples.length })}</p>
            <Link
              className="link"
              href={`/projects/${projectId}/workshop?${new URLSearchParams({ criterion: name })}`}
            >
              {t("toWorkshop")}
            </Link>
          </Notice>
        ))}
        <CriterionButton projectId={projectId} phenomena={phenomena} criterion={criterion} />
      </>
    ),
  }));
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={<CriterionButton projectId={projectId} phenomena={phenomena} />}
    >
      <Folds folds={folds} />
    </Page>
  );
}
