"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { AuditPage, AuditRow } from "@/lib/features/installation/list-audit-events";
import { TextField } from "../form/controls";
import { Form, Submit } from "../form/form";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Empty } from "../ui/empty";
import { Table } from "../ui/table";

type Props = AuditPage & { action?: string; cursor?: string };

export function AuditList({ rows, next, action = "", cursor }: Props): ReactNode {
  const [t, format, router] = [useTranslations("installation.audit"), useFormatter(), useRouter()];
  const details = ({ details }: AuditRow): ReactNode => (
    <details>
      <summary className="min-h-6 cursor-pointer text-muted">{t("show")}</summary>
      <pre className="max-w-xl whitespace-pre-wrap text-xs [overflow-wrap:anywhere]">
        {JSON.stringify(details, null, 2)}
      </pre>
    </details>
  );
  return (
    <>
      <Form
        className="flex items-end gap-2"
        onSubmit={async ({ text }) => router.push(`?${new URLSearchParams({ action: text("action") })}`)}
      >
        <TextField
          name="action"
          label={t("filter")}
          defaultValue={action}
          maxLength={100}
          autoComplete="off"
        />
        <Submit variant="secondary">{t("apply")}</Submit>
      </Form>
      {rows.length === 0 ? (
        <Empty title={t("emptyTitle")} text={t("emptyText")} />
      ) : (
        <Card flush>
          <Table
            label={t("title")}
            rows={rows}
            keyOf={({ id }) => id}
            columns={[
              { header: t("action"), className: "align-top font-medium", cell: (row) => row.action },
              { header: t("who"), className: "align-top", cell: ({ actor }) => actor ?? t("system") },
              {
                header: t("when"),
                className: "whitespace-nowrap align-top tabular-nums",
                cell: ({ createdAt }) =>
                  format.dateTime(createdAt, { dateStyle: "medium", timeStyle: "medium" }),
              },
              { header: t("details"), className: "min-w-32 align-top", cell: details },
            ]}
          />
        </Card>
      )}
      <div className="flex justify-end gap-2">
        {cursor && (
          <LinkButton small href={{ query: { action } }}>
            {t("newest")}
          </LinkButton>
        )}
        {next && (
          <LinkButton small href={{ query: { action, cursor: next } }}>
            {t("older")}
          </LinkButton>
        )}
      </div>
    </>
  );
}
