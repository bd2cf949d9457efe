"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PairDetail } from "@/lib/features/pairs/get-pair";
import { Card } from "../ui/card";

type Props = { projectId: string } & Pick<PairDetail, "credit" | "licence" | "template" | "extra">;

function Terms({ terms }: { terms: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="space-y-3">
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt className="written text-muted text-xs">{name}</dt>
          <dd className="written">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Where a pair came from, where that is more than its writer. */
export function Provenance({ projectId, credit, licence, template, extra }: Props): ReactNode {
  const t = useTranslations("browse");
  const terms: [string, ReactNode][] = [];
  if (credit) terms.push([t("history.fields.credit"), credit]);
  if (licence) terms.push([t("history.fields.licence"), licence]);
  if (template) {
    const { id, name, version, inSample } = template;
    terms.push([
      t("filters.templateId"),
      <Link key={id} href={`/projects/${projectId}/templates/${id}`} className="text-accent underline">
        {t(inSample ? "origin.inSample" : "origin.outsideSample", { name, version })}
      </Link>,
    ]);
  }
  return (
    <>
      {terms.length > 0 && (
        <Card title={t("origin.title")}>
          <Terms terms={terms} />
        </Card>
      )}
      {extra.length > 0 && (
        <Card title={t("origin.extra")}>
          <Terms terms={extra} />
        </Card>
      )}
    </>
  );
}
