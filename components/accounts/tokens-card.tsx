"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { TokenRow } from "@/lib/features/tokens/list-tokens";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { Checkbox, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Card } from "../ui/card";
import { SecretText } from "../ui/secret-link";

type Props = { tokens: TokenRow[]; projects: { id: string; name: string }[] };

function TokenForm({ projects }: Pick<Props, "projects">): ReactNode {
  const [t, router] = [useTranslations("tokens"), useRouter()];
  const [made, setMade] = useState<string | null>(null);
  if (made) return <SecretText label={t("made")} text={made} note={t("shownOnce")} />;

  async function submit({ text, number, checked }: FormValues): Promise<void> {
    const input = {
      name: text("name"),
      projectId: text("projectId") || null,
      writes: checked("writes"),
      days: number("days"),
    };
    setMade((await api("POST /me/tokens", input)).token);
    router.refresh();
  }
  const choices = [
    ...projects.map(({ id, name }) => ({ value: id, label: name })),
    { value: "", label: t("everything") },
  ];
  return (
    <Form onSubmit={submit}>
      <TextField name="name" label={t("name")} hint={t("nameHint")} autoComplete="off" />
      <SelectField name="projectId" label={t("scope")} choices={choices} />
      <Checkbox name="writes" label={t("writes")} hint={t("writesHint")} />
      <NumberField name="days" label={t("days")} defaultValue={90} />
      <FormActions>
        <Submit>{t("make")}</Submit>
      </FormActions>
    </Form>
  );
}

export function TokensCard({ tokens, projects }: Props): ReactNode {
  const t = useTranslations("tokens");
  const actions = (
    <SheetButton small label={t("new")}>
      {() => <TokenForm projects={projects} />}
    </SheetButton>
  );
  return (
    <Card className="max-w-md" title={t("title")} description={t("text")} actions={actions}>
      {tokens.length === 0 && <p className="text-muted">{t("none")}</p>}
      <ul className="divide-y">
        {tokens.map(({ id, name, project, writes, expiresAt, lastUsedAt }) => (
          <li key={id} className="flex items-start justify-between gap-3 py-2">
            <div className="min-w-0 [overflow-wrap:anywhere]">
              <p className="font-medium">{name}</p>
              <p className="text-muted text-xs">
                {t("about", { scope: project ?? t("everything"), writes: String(writes), expiresAt })}
              </p>
              <p className="text-muted text-xs">{lastUsedAt ? t("used", { at: lastUsedAt }) : t("unused")}</p>
            </div>
            <ActionButton
              small
              variant="danger"
              route="DELETE /me/tokens/{tokenId}"
              input={{ tokenId: id }}
              confirm={t("confirm", { name })}
            >
              {t("revoke")}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
