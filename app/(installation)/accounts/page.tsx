import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { AnonymiseButton } from "@/components/accounts/anonymise-button";
import { ResetLinkButton } from "@/components/accounts/reset-link-button";
import { ActionButton } from "@/components/form/action-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { type AccountRow, listAccounts } from "@/lib/features/accounts/list-accounts";

export const generateMetadata = titled("accounts");

export default async function AccountsPage({
  searchParams,
}: {
  searchParams: Promise<{ page?: string }>;
}): Promise<ReactNode> {
  const { rows, page, total } = await load(listAccounts, await searchParams);
  const t = await getTranslations("accounts");
  const person = ({ name, email, isOwner, disabled }: AccountRow): ReactNode => (
    <>
      <span className="mr-2 font-medium">{name}</span>
      {isOwner && <Badge tone="accent">{t("owner")}</Badge>}
      {disabled && <Badge tone="bad">{t("disabled")}</Badge>}
      <span className="written block text-muted">{email}</span>
    </>
  );
  const buttons = ({ id: userId, name, isOwner, disabled }: AccountRow): ReactNode =>
    !isOwner && (
      <div className="flex flex-wrap justify-end gap-2">
        <ResetLinkButton userId={userId} name={name} />
        <ActionButton
          small
          variant={disabled ? "secondary" : "danger"}
          route="PATCH /accounts/{userId}"
          input={{ userId, disabled: !disabled }}
        >
          {t(disabled ? "enable" : "disable")}
        </ActionButton>
        <AnonymiseButton small userId={userId} />
      </div>
    );
  return (
    <Page title={t("title")} description={t("text")}>
      <Card flush>
        <Table
          label={t("title")}
          rows={rows}
          keyOf={({ id }) => id}
          columns={[
            { header: t("person"), cell: person },
            { header: t("access"), end: true, cell: buttons },
          ]}
        />
      </Card>
      <Pager page={page} total={total} />
    </Page>
  );
}
