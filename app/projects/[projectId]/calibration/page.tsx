import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { AllCriteria } from "@/components/calibration/all-criteria";
import { addressOf } from "@/components/calibration/calibration-address";
import { CalibrationFilters } from "@/components/calibration/calibration-filters";
import { TrustFinding } from "@/components/calibration/trust-finding";
import { FiguresFollow } from "@/components/dashboards/figures-follow";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { countUndrawn } from "@/lib/features/anchors/count-undrawn";
import { listTournaments } from "@/lib/features/arena/list-tournaments";
import { type Calibration, getCalibration } from "@/lib/features/calibration/get-calibration";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";
import { getLastCalibration } from "@/lib/features/dashboards/get-last-figures";
import { ifSoon } from "@/lib/features/dashboards/if-soon";
import { isLarge } from "@/lib/features/dashboards/large";
import type { Slice } from "@/lib/stats/slices";
import { criterionTabs, type TabQuery } from "./criterion-tabs";
import { TournamentAgreementView } from "./tournament-agreement";

export const generateMetadata = titled("calibration");

type Query = Slice & TabQuery & Partial<Record<"source" | "judge" | "criterion" | "version", string>>;

export default async function CalibrationPage({
  params,
  searchParams,
}: ProjectPageProps<never, Query>): Promise<ReactNode> {
  const words = await readerWords();
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const { judge, phenomenon, language, system, criterion, version, view } = query;
  const sources = await load(listRatingSources, { projectId });
  const tournaments = (await load(listTournaments, { projectId })).filter(({ sampled }) => sampled);
  const sourceId = query.source ?? sources[0]?.id ?? tournaments[0]?.id;
  const t = await getTranslations("calibration");
  const base = `/projects/${projectId}`;
  const importButton = <LinkButton href={`${base}/import?kind=ratings`}>{t("import")}</LinkButton>;
  const nothingYet = (text: string): ReactNode => (
    <Empty title={t("emptyTitle")} text={text}>
      <LinkButton variant="primary" href={`${base}/anchors`}>
        {t("toAnchors")}
      </LinkButton>
    </Empty>
  );
  if (!sourceId) {
    return (
      <Page title={t("title")} description={t("text")} actions={importButton}>
        {nothingYet(t("emptyText"))}
      </Page>
    );
  }

  const ofSources = sources.map((each) => ({
    value: each.id,
    label:
      each.kind === "file"
        ? each.name
        : t(each.kind === "sample" ? "sample" : "conversationSample", { number: each.sample.number }),
  }));
  const choices = [
    ...ofSources,
    ...tournaments.map(({ id, number, name }) => ({
      value: id,
      label: words.say("arena.agreement.source", { number, name }),
    })),
  ];
  const chooser = <QuerySelect name="source" label={t("source")} value={sourceId} choices={choices} />;
  if (tournaments.some(({ id }) => id === sourceId)) {
    return (
      <Page title={t("title")} description={t("text")}>
        {chooser}
        <TournamentAgreementView projectId={projectId} tournamentId={sourceId} />
      </Page>
    );
  }

  const slice = { judge, phenomenon, language, system };
  const place = { projectId, query: { source: sourceId, ...slice } };
  const chosen = { sourceId, ...slice, criterion, rubricVersion: version };
  const source = sources.find(({ id }) => id === sourceId) ?? notFound();
  const scored = source.kind === "file" || source.sample.scored > 0;
  const last = criterion ? null : await load(getLastCalibration, { projectId, ...chosen });
  const first = last?.figures ?? (await load(getCalibration, { projectId, ...chosen, valuesOnly: true }));

  async function show(calibration: Calibration): Promise<ReactNode> {
    // A top-up draws for a whole criterion, so none is offered for a slice.
    const drawable = calibration !== first && source.kind === "sample" && !phenomenon && !language && !system;
    const props = {
      place,
      calibration,
      undrawn: drawable ? await load(countUndrawn, { projectId, sampleId: source.id }) : null,
    };
    if (!criterion) return <AllCriteria {...props} view={view} />;
    return (
      <>
        <TrustFinding {...props} />
        {await criterionTabs({ place, calibration, chosen, query })}
      </>
    );
  }

  /** Where fresh figures are slow, a large study shows its last ones, or else its values, until they come. */
  async function figures(): Promise<ReactNode> {
    const whole = (): Promise<ReactNode> => load(getCalibration, { projectId, ...chosen }).then(show);
    if (!isLarge(first)) return whole();
    if (!last) return <FiguresFollow first={await show(first)} fresh={whole()} />;
    const fresh = whole();
    return (
      (await ifSoon(fresh)) ?? (
        <FiguresFollow first={await show(first)} secondsAgo={last.secondsAgo} fresh={fresh} />
      )
    );
  }

  const actions = criterion ? (
    <LinkButton href={addressOf(place)}>{t("backToAll")}</LinkButton>
  ) : (
    <>
      {scored && (
        <a className={buttonClass({})} download href={`/api/v1${base}/rating-sources/${sourceId}/export`}>
          {t("download")}
        </a>
      )}
      {importButton}
    </>
  );
  return (
    <Page
      title={criterion ? t("titleFor", { criterion: words.name(criterion) }) : t("title")}
      description={t("text")}
      actions={actions}
    >
      <div className="flex flex-wrap gap-2 max-sm:*:flex-1">
        {chooser}
        {scored && (
          <CalibrationFilters
            choices={first.choices}
            judge={first.judge}
            keep={{ ...place.query, criterion, version, view }}
          />
        )}
      </div>
      {scored ? await figures() : nothingYet(t("unscoredText"))}
    </Page>
  );
}
