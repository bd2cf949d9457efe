"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { roles } from "@/lib/domain/permissions";
import type { MemberRow } from "@/lib/features/members/list-members";
import { ResetLinkForm } from "../accounts/reset-link-button";
import { api } from "../api/api";
import { Checkbox, FieldGroup } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

export function MemberButton({ projectId, member }: { projectId: string; member: MemberRow }): ReactNode {
  const t = useTranslations();
  async function save({ all }: FormValues, intent: string): Promise<boolean> {
    const chosen = intent === "remove" ? [] : roles.filter((role) => all("roles").includes(role));
    if (chosen.length === 0 && !window.confirm(t("members.confirmRemove", { name: member.name })))
      return false;
    await api("PUT /projects/{projectId}/members/{userId}", { projectId, userId: member.id, roles: chosen });
    return true;
  }
  return (
    <SheetButton small label={t("members.manage")} title={member.name}>
      {(done) => (
        <div className="space-y-6">
          <Form onSubmit={async (values, intent) => (await save(values, intent)) && done()}>
            <FieldGroup name="roles" label={t("members.roles")}>
              {roles.map((role) => (
                <Checkbox
                  key={role}
                  name="roles"
                  value={role}
                  defaultChecked={member.roles.includes(role)}
                  label={t(`common.roles.${role}`)}
                  hint={t(`members.roleHints.${role}`)}
                />
              ))}
            </FieldGroup>
            <FormActions>
              <Submit>{t("common.save")}</Submit>
              <Submit variant="danger" value="remove">
                {t("members.remove")}
              </Submit>
            </FormActions>
          </Form>
          <div className="border-t pt-6">
            <ResetLinkForm userId={member.id} name={member.name} />
          </div>
        </div>
      )}
    </SheetButton>
  );
}
