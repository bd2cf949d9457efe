"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { VersionView } from "@/lib/features/templates/describe-version";
import { useWords } from "../dashboards/use-words";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { Progress } from "../ui/progress";
import { PassRate, VerdictBadge } from "./verdict-badge";

/** `pairsHref` lists this version's pairs, and ends in its query. */
export function VersionCard({ version, pairsHref }: { version: VersionView; pairsHref: string }): ReactNode {
  const t = useTranslations("templates");
  const { number } = useWords();
  const { sample, others, acceptedOnSample } = version;
  const counted = (count: number, query: string): ReactNode => (
    <Link href={`${pairsHref}&${query}`} prefetch={false} className="text-accent underline">
      {number(count, "count")}
    </Link>
  );
  return (
    <Card
      title={t("version", { number: version.number })}
      description={
        sample
          ? t(`explained.${sample.verdict}`, { needed: sample.needed, size: sample.size })
          : t("explained.unsampled")
      }
      actions={<VerdictBadge sample={sample} />}
    >
      {sample && (
        <div className="space-y-4">
          <div>
            <p className="text-muted text-xs">{t("passRate")}</p>
            <p className="font-medium text-lg tabular-nums">
              <PassRate sample={sample} />
            </p>
          </div>
          {sample.waiting > 0 && (
            <Progress label={t("facts.sample")} done={sample.size - sample.waiting} total={sample.size} />
          )}
          <Facts
            facts={[
              [t("facts.sample"), counted(sample.size, "drawn=sample")],
              [t("facts.passed"), sample.passed],
              [t("facts.failed"), sample.failed],
              [t("facts.waiting"), sample.waiting],
              [t("facts.uncounted"), sample.uncounted],
              [t("facts.bar"), number(sample.bar, "share")],
              [t("seed"), sample.seed],
              [t("facts.others"), counted(others, "drawn=others")],
              [t("facts.accepted"), number(acceptedOnSample, "count")],
            ]}
          />
          {sample.uncounted > 0 && <p className="text-muted">{t("uncountedText")}</p>}
          {version.usedUp && <p className="text-muted">{t("errors.usedUp")}</p>}
        </div>
      )}
    </Card>
  );
}
