"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { SplitReport, Link as Tie } from "@/lib/domain/splits/splitting";
import { useWords } from "../dashboards/use-words";
import { Notice } from "../ui/notice";

/** What splitting found, the same before a release is frozen as after. */
export function SplitFindings({ projectId, report }: { projectId: string; report: SplitReport }): ReactNode {
  const t = useTranslations("splits");
  const { list } = useWords();
  const { counts, groups, largest, missed, earlier, leaks, crowded, unlabelled } = report;
  const total = counts.train + counts.validation + counts.test;
  const ties = (links: Tie[]): string => list(links.map((link) => t(`links.${link}`)));
  const pairLink = (pairId: string, label: string): ReactNode => (
    <Link href={`/projects/${projectId}/pairs/${pairId}`} prefetch={false} className="underline">
      {label}
    </Link>
  );
  return (
    <div className="space-y-3">
      <Notice tone={leaks.groups > 0 ? "warn" : "neutral"}>
        <p className="font-medium">{t("findings.counts", counts)}</p>
        <p>
          {leaks.groups > 0
            ? t("findings.leaks", { groups: leaks.groups, pairs: leaks.testPairs, links: ties(leaks.links) })
            : t("findings.sealed", { groups })}
        </p>
        {leaks.groups > 0 && (
          <ul className="space-y-1">
            {leaks.examples.map(([test, other], index) => (
              <li key={test} className="flex flex-wrap gap-x-3 py-0.5">
                <span>{t("findings.leak", { number: index + 1 })}</span>
                {pairLink(test, t("findings.testPair"))}
                {pairLink(other, t("findings.otherPair"))}
              </li>
            ))}
          </ul>
        )}
        {earlier && <p>{t("findings.earlier", earlier)}</p>}
        {unlabelled > 0 && <p>{t("findings.unlabelled", { count: unlabelled })}</p>}
        {crowded > 0 && <p>{t("findings.crowded", { count: crowded })}</p>}
      </Notice>
      {missed && (
        <Notice tone="warn">
          <p className="font-medium">{t("findings.missed", missed)}</p>
          {largest.pairs > 1 && report.kept < total && (
            <p>{t("findings.largest", { pairs: largest.pairs, total, links: ties(largest.links) })}</p>
          )}
          {report.kept > 0 && <p>{t("findings.kept", { count: report.kept })}</p>}
          {largest.pairs === 1 && report.kept === 0 && <p>{t("findings.tooFew")}</p>}
        </Notice>
      )}
    </div>
  );
}
