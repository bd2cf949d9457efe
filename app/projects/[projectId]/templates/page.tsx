import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { ActionButton } from "@/components/form/action-button";
import { PassRate, VerdictBadge } from "@/components/templates/verdict-badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { starterTemplates } from "@/lib/domain/starter/templates";
import { listTemplates, type TemplateRow } from "@/lib/features/templates/list-templates";

export const generateMetadata = titled("templates");

export default async function TemplatesPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [templates, words, t] = await Promise.all([
    load(listTemplates, { projectId }),
    readerWords(),
    getTranslations("templates"),
  ]);
  const base = `/projects/${projectId}/templates`;
  const lacksStarters = starterTemplates.some(
    ({ id }) => !templates.some(({ starterId }) => starterId === id),
  );
  const actions = (
    <>
      {lacksStarters && (
        <ActionButton route="POST /projects/{projectId}/starter-templates" input={{ projectId }}>
          {t("addStarter")}
        </ActionButton>
      )}
      <LinkButton variant="primary" href={`${base}/edit`}>
        {t("new")}
      </LinkButton>
    </>
  );
  const named = ({ id, name, phenomenon, language, modelWritten }: TemplateRow): ReactNode => (
    <>
      <Link
        href={`${base}/${id}`}
        prefetch={false}
        className="written font-medium hover:text-accent hover:underline"
      >
        {name}
      </Link>
      <p className="text-muted text-xs">
        {[words.names(phenomenon), language, ...(modelWritten ? [t("modelWritten")] : [])].join(" · ")}
      </p>
    </>
  );
  return (
    <Page title={t("title")} description={t("text")} actions={actions}>
      {templates.length === 0 ? (
        <Empty title={t("emptyTitle")} text={t("emptyText")} />
      ) : (
        <Card flush>
          <Table
            label={t("title")}
            rows={templates}
            keyOf={({ id }) => id}
            columns={[
              { header: t("one"), className: "w-full min-w-48", cell: named },
              { header: t("facts.verdict"), cell: ({ version }) => <VerdictBadge sample={version.sample} /> },
              {
                header: t("passRate"),
                className: "whitespace-nowrap tabular-nums",
                cell: ({ version }) => <PassRate sample={version.sample} />,
              },
              { header: t("facts.pairs"), end: true, cell: ({ pairs }) => words.number(pairs, "count") },
              {
                header: t("facts.combinations"),
                end: true,
                cell: ({ version }) => BigInt(version.combinations).toLocaleString(words.locale),
              },
            ]}
          />
        </Card>
      )}
    </Page>
  );
}
