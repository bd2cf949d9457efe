import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { InviteForm } from "@/components/admin/invite-form";
import { MemberButton } from "@/components/admin/member-button";
import { ActionButton } from "@/components/form/action-button";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { type InviteRow, listInvites } from "@/lib/features/members/list-invites";
import { listMembers, type MemberRow } from "@/lib/features/members/list-members";

export const generateMetadata = titled("members");

export default async function MembersPage({ params, searchParams }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [members, invites] = await Promise.all([
    load(listMembers, { ...(await searchParams), projectId }),
    load(listInvites, { projectId }),
  ]);
  const t = await getTranslations("members");
  const roleName = await getTranslations("common.roles");
  const person = ({ name, email, simulated }: MemberRow): ReactNode => (
    <>
      <span className="font-medium">{name}</span>
      {!simulated && <span className="written block text-muted">{email}</span>}
    </>
  );
  const withdraw = ({ id }: InviteRow): ReactNode => (
    <ActionButton
      small
      route="DELETE /projects/{projectId}/invites/{inviteId}"
      input={{ projectId, inviteId: id }}
    >
      {t("withdraw")}
    </ActionButton>
  );
  return (
    <Page title={t("title")} description={t("text")}>
      <Card title={t("invite")} description={t("inviteText")}>
        <InviteForm projectId={projectId} />
      </Card>
      {invites.length > 0 && (
        <Card flush title={t("openLinks")}>
          <Table
            label={t("openLinks")}
            rows={invites}
            keyOf={({ id }) => id}
            columns={[
              { header: t("role"), cell: ({ role }) => role && roleName(role) },
              {
                header: t("use"),
                cell: ({ uses, maxUses, expiresAt }) => t("used", { uses, maxUses, expiresAt }),
              },
              { header: t("access"), end: true, cell: withdraw },
            ]}
          />
        </Card>
      )}
      <Card flush title={t("people")}>
        <Table
          label={t("people")}
          rows={members.rows}
          keyOf={({ id }) => id}
          columns={[
            { header: t("person"), cell: person },
            { header: t("roles"), cell: ({ roles }) => roles.map((role) => roleName(role)).join(", ") },
            {
              header: t("access"),
              end: true,
              cell: (member) => !member.simulated && <MemberButton projectId={projectId} member={member} />,
            },
          ]}
        />
      </Card>
      <Pager page={members.page} total={members.total} />
    </Page>
  );
}
