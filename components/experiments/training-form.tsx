"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { useTranslations } from "use-intl";
import type { z } from "zod";
import { type trainingChoice, trainingFormats, trainingSources } from "@/lib/domain/training";
import type { TrainingCounts } from "@/lib/features/training/export-training-data";
import { withQuery } from "@/lib/figures/with-query";
import { useWords } from "../dashboards/use-words";
import { Checkbox } from "../form/controls";
import { DownloadButton } from "../form/download-button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";

type Props = {
  projectId: string;
  choice: z.output<typeof trainingChoice> & { releaseId: string };
  counts: TrainingCounts;
};

/** The choice is in the address, so the counts are always those of the files. */
export function TrainingForm({ projectId, choice, counts }: Props): ReactNode {
  const [t, words, router] = [useTranslations("training"), useWords(), useRouter()];
  const [counting, startCounting] = useTransition();
  const trusted = counts.trusted.map(({ judge, criterion }) =>
    t("trustedOn", { judge, criterion: words.name(criterion) }),
  );
  return (
    <>
      <Card title={t("sources")} description={t("pairs", { count: counts.pairs })}>
        <div className="space-y-2">
          {trainingSources.map((source) => (
            <Checkbox
              key={`${source} ${choice[source]}`}
              label={t(`source.${source}`)}
              hint={t(`sourceHint.${source}`)}
              defaultChecked={choice[source]}
              disabled={counting}
              onChange={({ target }) =>
                startCounting(() => router.replace(withQuery("", { ...choice, [source]: target.checked })))
              }
            />
          ))}
          <Notice tone={trusted.length > 0 ? "neutral" : "warn"}>
            {trusted.length > 0 ? t("trusted", { list: words.list(trusted) }) : t("noneTrusted")}
          </Notice>
        </div>
      </Card>
      <div className="grid gap-5 md:grid-cols-2">
        {trainingFormats.map((format) => (
          <Card key={format} title={t(`format.${format}`)} description={t(`formatHint.${format}`)}>
            {counts[format] === 0 ? (
              <p className="text-muted">{t(`none.${format}`)}</p>
            ) : (
              <DownloadButton
                route="GET /projects/{projectId}/releases/{releaseId}/training-data.jsonl"
                input={{ projectId, ...choice, format }}
              >
                {t("download", { count: counts[format] })}
              </DownloadButton>
            )}
          </Card>
        ))}
      </div>
    </>
  );
}
