import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { ReleaseFacts } from "@/components/releases/release-facts";
import { SplitFindings } from "@/components/releases/split-findings";
import { SplitTables } from "@/components/releases/split-tables";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { splits } from "@/lib/domain/splits/splitting";
import { changes } from "@/lib/features/releases/compare-releases";
import { type Comparison, getRelease } from "@/lib/features/releases/get-release";
import { listReleasePairs, type ReleaseView } from "@/lib/features/releases/list-release-pairs";
import { ReleasePairs } from "./release-pairs";

export const generateMetadata = titled("releases");

type Props = ProjectPageProps<"releaseId", { show?: ReleaseView; page?: string }>;

async function ComparisonCard({ base, before }: { base: string; before: Comparison }): Promise<ReactNode> {
  const [{ number }, t] = await Promise.all([readerWords(), getTranslations("splits")]);
  const counted = changes.map((change): [string, ReactNode] => [
    t(`changes.${change}`),
    <Link key={change} href={`?show=${change}#pairs`} className="text-accent underline">
      {number(before[change], "count")}
    </Link>,
  ]);
  const open = (
    <LinkButton small href={`${base}/releases/${before.id}`}>
      {t("comparison.open")}
    </LinkButton>
  );
  return (
    <Card title={t("comparison.title", { name: before.name })} actions={open}>
      <div className="space-y-4">
        <Facts facts={[...counted, [t("changes.unchanged"), number(before.unchanged, "count")]]} />
        {before.acrossTest > 0 && (
          <Notice tone={before.hadSplits ? "warn" : "neutral"}>
            {t(before.hadSplits ? "comparison.acrossTest" : "comparison.firstSplits", {
              count: before.acrossTest,
            })}
          </Notice>
        )}
      </div>
    </Card>
  );
}

export default async function ReleasePage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId, releaseId }, { show = "test", page }] = await Promise.all([params, searchParams]);
  const [release, pairs, t, ofReleases] = await Promise.all([
    load(getRelease, { projectId, releaseId }),
    load(listReleasePairs, { projectId, releaseId, show, page }),
    getTranslations("splits"),
    getTranslations("releases"),
  ]);
  const { splitting, splitReport, before } = release;
  const base = `/projects/${projectId}`;
  const tab = (view: ReleaseView, label: string, count: number) => ({
    href: `?show=${view}`,
    label,
    count,
    current: view === show,
  });
  const tabs = [
    ...splits.map((split) => tab(split, t(`names.${split}`), release[split])),
    ...(before ? changes.map((change) => tab(change, t(`changes.${change}`), before[change])) : []),
  ];
  const how =
    splitting?.by === "seed"
      ? t("how.seed", { ...splitting.shares, seed: String(splitting.seed) })
      : t(splitting ? "how.file" : "how.none");
  return (
    <Page
      title={<span className="written">{release.name}</span>}
      description={ofReleases("frozenOn", { date: release.createdAt })}
      actions={
        <>
          <LinkButton href={`${base}/export?release=${releaseId}`}>{ofReleases("export")}</LinkButton>
          <LinkButton href={`${base}/runs`}>{ofReleases("toRuns")}</LinkButton>
        </>
      }
    >
      <Card>
        <ReleaseFacts release={release} />
      </Card>
      {before ? (
        <ComparisonCard base={base} before={before} />
      ) : (
        <Card title={t("comparison.firstTitle")} description={t("comparison.firstText")} />
      )}
      <Card title={t("title")} description={how}>
        {splitReport && <SplitFindings projectId={projectId} report={splitReport} />}
      </Card>
      <SplitTables byPhenomenon={release.byPhenomenon} byLanguage={release.byLanguage} />
      <h2 id="pairs" className="scroll-mt-16 pt-2 font-semibold text-base">
        {t("pairs.title")}
      </h2>
      <Tabs stay label={t("pairs.title")} tabs={tabs} />
      <ReleasePairs projectId={projectId} rows={pairs.rows} />
      <Pager page={pairs.page} total={pairs.total} />
    </Page>
  );
}
