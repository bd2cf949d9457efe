import { type ReactNode, Suspense } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { AddressSelect } from "@/components/workshop/address-select";
import { SplitCard } from "@/components/workshop/split-card";
import { type View, views, workshopAddress } from "@/components/workshop/workshop-address";
import { getWorkshop, type Workshop } from "@/lib/features/workshop/get-workshop";
import { readerWords } from "../../../_server/reader-words";
import { DraftView } from "./draft-view";
import { JudgeChecks } from "./judge-checks";
import { TrialsView } from "./trials-view";

export const generateMetadata = titled("workshop");

type Query = Partial<Record<"sample" | "criterion" | "view" | "trial" | "against" | "page", string>>;
type Props = { workshop: Workshop; view: View; query: Query };

async function Choices({ workshop, view }: Props): Promise<ReactNode> {
  const t = await getTranslations("workshop");
  const words = await readerWords();
  const { projectId, sampleId, criterion } = workshop;
  const samples = workshop.samples.map(({ id, number }) => ({
    label: t("sampleName", { number }),
    // Another sample may lack this criterion.
    href: workshopAddress({ projectId, sampleId: id }, { view }),
    current: id === sampleId,
  }));
  const criteria = workshop.criteria.map((name) => ({
    label: words.name(name),
    href: workshopAddress({ projectId, sampleId, criterion: name }, { view }),
    current: name === criterion,
  }));
  return (
    <>
      <AddressSelect hideLabel label={t("sample")} choices={samples} />
      <AddressSelect hideLabel label={t("criterion")} choices={criteria} />
    </>
  );
}

async function Steps({ workshop, view, query: { trial, against, page } }: Props): Promise<ReactNode> {
  const t = await getTranslations("workshop");
  const { projectId, sampleId, criterion, split, sides, trials } = workshop;
  const checks = <JudgeChecks projectId={projectId} sampleId={sampleId} criterion={criterion} />;
  if (!split) {
    return (
      <>
        <SplitCard key={sampleId} workshop={workshop} />
        {checks}
      </>
    );
  }
  const count = (side: string): number => trials.filter(({ kind }) => kind === side).length;
  const counts: Partial<Record<View, number>> = { trials: count("tuning"), untouched: count("untouched") };
  const tabs = views.map((name) => ({
    href: workshopAddress(workshop, { view: name }),
    label: t(`views.${name}`),
    count: counts[name],
    current: name === view,
  }));
  const bodies: Record<View, ReactNode> = {
    draft: <DraftView workshop={workshop} trial={trial} page={page} />,
    trials: <TrialsView workshop={workshop} side="tuning" trial={trial} against={against} />,
    untouched: <TrialsView workshop={workshop} side="untouched" trial={trial} against={against} />,
    checks,
  };
  return (
    <>
      <div className="space-y-2">
        <Tabs label={t("views.label")} tabs={tabs} />
        <p className="text-muted text-xs">
          {t("split.summary", {
            ...sides.untouched,
            tuningAnchors: sides.tuning.anchors,
            tuningPairs: sides.tuning.pairs,
            share: split.share,
            seed: String(split.seed),
          })}
        </p>
      </div>
      <Suspense key={`${sampleId} ${criterion} ${view}`} fallback={<Loading />}>
        {bodies[view]}
      </Suspense>
    </>
  );
}

export default async function WorkshopPage({
  params,
  searchParams,
}: ProjectPageProps<never, Query>): Promise<ReactNode> {
  const { projectId } = await params;
  const query = await searchParams;
  const workshop = await load(getWorkshop, { projectId, sampleId: query.sample, criterion: query.criterion });
  const t = await getTranslations("workshop");
  const props = workshop && { workshop, query, view: views.find((name) => name === query.view) ?? "draft" };
  return (
    <Page title={t("title")} description={t("text")} actions={props && <Choices {...props} />}>
      {props ? (
        <Steps {...props} />
      ) : (
        <Empty title={t("emptyTitle")} text={t("emptyText")}>
          <LinkButton variant="primary" href={`/projects/${projectId}/anchors`}>
            {t("toAnchors")}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}
