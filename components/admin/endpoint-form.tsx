"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { endpointKinds } from "@/lib/domain/endpoint";
import type { EndpointRow } from "@/lib/features/endpoints/list-endpoints";
import type { ConnectionTest } from "@/lib/features/endpoints/test-connection";
import { api } from "../api/api";
import { Checkbox, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import type { ButtonLook } from "../ui/button";
import { Notice } from "../ui/notice";

/** With an id it is edited. Without one, its fields fill a new endpoint's form. */
type Props = { endpoint: Partial<EndpointRow> };

function EndpointForm({ endpoint, done }: Props & { done: () => void }): ReactNode {
  const t = useTranslations("endpoints");
  const [test, setTest] = useState<ConnectionTest | null>(null);
  const { id: endpointId } = endpoint;

  async function submit({ text, number, checked }: FormValues, intent: string): Promise<void> {
    setTest(null);
    const apiKey = checked("removeKey") ? null : text("apiKey").trim() || undefined;
    const connection = { baseUrl: text("baseUrl"), model: text("model"), apiKey };
    if (intent === "test") return setTest(await api("POST /connection-tests", { ...connection, endpointId }));
    const settings = {
      ...connection,
      name: text("name").trim() || text("model"),
      family: text("family"),
      kind: endpointKinds.find((kind) => kind === text("kind")),
      concurrency: number("concurrency"),
      requestsPerMinute: text("requestsPerMinute") ? number("requestsPerMinute") : null,
    };
    await (endpointId
      ? api("PUT /endpoints/{endpointId}", { ...settings, endpointId })
      : api("POST /endpoints", settings));
    done();
  }

  return (
    <Form onSubmit={submit}>
      <TextField
        name="baseUrl"
        type="url"
        label={t("baseUrl")}
        hint={t("baseUrlHint")}
        defaultValue={endpoint.baseUrl}
      />
      <TextField
        name="model"
        label={t("model")}
        hint={t("modelHint")}
        defaultValue={endpoint.model}
        autoComplete="off"
      />
      <TextField
        name="apiKey"
        type="password"
        autoComplete="new-password"
        label={t("apiKey")}
        hint={t(endpoint.hasKey ? "apiKeyStored" : "apiKeyHint")}
      />
      {endpoint.hasKey && <Checkbox name="removeKey" label={t("removeKey")} />}
      <TextField
        name="name"
        label={t("name")}
        hint={t("nameHint")}
        defaultValue={endpoint.name}
        autoComplete="off"
      />
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        <SelectField
          name="kind"
          label={t("kind")}
          defaultValue={endpoint.kind}
          choices={endpointKinds.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        />
        <TextField name="family" label={t("family")} hint={t("familyHint")} defaultValue={endpoint.family} />
        <NumberField name="concurrency" label={t("concurrency")} defaultValue={endpoint.concurrency ?? 4} />
        <NumberField
          name="requestsPerMinute"
          label={t("rate")}
          hint={t("rateHint")}
          defaultValue={endpoint.requestsPerMinute ?? ""}
        />
      </div>
      {test && <Notice tone="good">{t(test.reply ? "connected" : "connectedEmpty", test)}</Notice>}
      <FormActions>
        <Submit>{t("save")}</Submit>
        <Submit variant="secondary" value="test">
          {t("test")}
        </Submit>
      </FormActions>
    </Form>
  );
}

export function EndpointButton({
  endpoint,
  label,
  ...look
}: Props & ButtonLook & { label: string }): ReactNode {
  const t = useTranslations("endpoints");
  return (
    <SheetButton {...look} label={label} title={endpoint.id ? endpoint.name : t("add")}>
      {(done) => <EndpointForm endpoint={endpoint} done={done} />}
    </SheetButton>
  );
}
