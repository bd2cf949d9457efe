"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type Role, roles } from "@/lib/domain/permissions";
import { api } from "../api/api";
import { NumberField, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SecretLink } from "../ui/secret-link";

export function InviteForm({ projectId, campaignId }: { projectId: string; campaignId?: string }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [link, setLink] = useState<{ url: string; role: Role } | null>(null);
  async function invite({ text, number }: FormValues): Promise<void> {
    const role = text("role") as Role;
    const { url } = await api("POST /projects/{projectId}/invites", {
      projectId,
      role,
      campaignId,
      maxUses: number("maxUses"),
      days: number("days"),
    });
    setLink({ url, role });
    router.refresh();
  }
  return (
    <Form onSubmit={invite}>
      <div className="grid max-w-xl grid-cols-2 gap-3 sm:grid-cols-3">
        <SelectField
          name="role"
          className="max-sm:col-span-2"
          label={t("members.role")}
          choices={(campaignId ? roles.slice(0, 1) : roles).map((value) => ({
            value,
            label: t(`common.roles.${value}`),
          }))}
        />
        <NumberField name="maxUses" label={t("members.maxUses")} defaultValue={1} />
        <NumberField name="days" label={t("members.days")} defaultValue={14} />
      </div>
      <FormActions>
        <Submit>{t("members.makeLink")}</Submit>
      </FormActions>
      {link && <SecretLink label={t("members.linkFor", { role: link.role })} url={link.url} />}
    </Form>
  );
}
