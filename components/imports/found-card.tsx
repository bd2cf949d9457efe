"use client";

import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { ImportReport, PairsFound } from "@/lib/features/imports/import-report";
import { useLanguageName } from "../form/use-language-name";
import { PairView } from "../pair/pair-view";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { Notice } from "../ui/notice";

function Pairs({ found, read }: { found: PairsFound; read: number }): ReactNode {
  const t = useTranslations("imports");
  const { number } = useFormatter();
  const nameOf = useLanguageName();
  const { understandingOnly, generationOnly, newPhenomena, firstPair } = found;
  const languages = Object.entries(found.languages)
    .slice(0, 10)
    .map(([tag, count]) => `${nameOf(tag)}\u00A0${number(count)}`);
  return (
    <div className="space-y-4">
      <Facts
        facts={[
          [t("both"), number(read - understandingOnly - generationOnly)],
          [t("understandingOnly"), number(understandingOnly)],
          [t("generationOnly"), number(generationOnly)],
          [t("languages"), languages.join(", ")],
        ]}
      />
      {newPhenomena.length > 0 && (
        <Notice tone="accent">
          {t("newPhenomena", { count: newPhenomena.length, names: newPhenomena.slice(0, 20).join(", ") })}
        </Notice>
      )}
      {firstPair && (
        <div className="space-y-3 rounded-lg border p-4">
          <p className="font-medium">{t("first")}</p>
          <PairView pair={firstPair} />
        </div>
      )}
    </div>
  );
}

export function FoundCard({ report: { found, read, rows, partial } }: { report: ImportReport }): ReactNode {
  const t = useTranslations("imports");
  if (read === 0) return null;
  return (
    <Card
      title={t("read", { kind: found.kind, count: read })}
      description={partial && t("partial", { rows })}
    >
      {found.kind === "pairs" && <Pairs found={found} read={read} />}
      {found.kind === "ratings" && (
        <Facts
          facts={[
            [t("criteria"), found.criteria.join(", ")],
            [t("judgesFound"), found.judges.join(", ") || t("noJudge")],
            [t("humans"), found.humans],
          ]}
        />
      )}
      {found.kind === "outputs" && (
        <dl className="space-y-2">
          {found.systems.map(({ name, answers, replies }) => (
            <div key={name}>
              <dt className="written font-medium">{name}</dt>
              <dd className="text-muted">
                {t("covers", { answers, replies, questions: found.questions, tasks: found.tasks })}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
