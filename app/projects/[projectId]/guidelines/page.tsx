import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { GeneralGuidelines } from "@/components/admin/general-guidelines";
import { PhenomenonButton } from "@/components/admin/phenomenon-button";
import { Guideline } from "@/components/pair/guideline";
import { Badge } from "@/components/ui/badge";
import { Folds } from "@/components/ui/folds";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { listGuidelines } from "@/lib/features/guidelines/list-guidelines";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("guidelines");

export default async function GuidelinesPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const words = await readerWords();
  const input = await params;
  const [{ roles }, phenomena] = await Promise.all([load(getProject, input), load(listPhenomena, input)]);
  const t = await getTranslations("guidelines");
  const edits = can(roles, "rubrics:write");
  const folds = phenomena
    .filter(({ offered }) => offered || edits)
    .map((phenomenon) => ({
      name: words.name(phenomenon.name),
      badges: !phenomenon.offered && <Badge>{t("notOffered")}</Badge>,
      body: (
        <>
          <Guideline phenomenon={phenomenon} />
          {edits && <PhenomenonButton {...input} phenomenon={phenomenon} />}
        </>
      ),
    }));
  return (
    <Page title={t("title")} description={t("text")} actions={edits && <PhenomenonButton {...input} />}>
      <GeneralGuidelines {...input} versions={await load(listGuidelines, input)} edits={edits} />
      <Folds folds={folds} />
    </Page>
  );
}
