"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { endpointKinds } from "@/lib/domain/endpoint";
import { type ServerKind, serverKinds, servers } from "@/lib/domain/servers";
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

const serverOf = (name: string): ServerKind => serverKinds.find((kind) => kind === name) ?? "other";

function EndpointForm({ endpoint, done }: Props & { done: () => void }): ReactNode {
  const t = useTranslations("endpoints");
  const [test, setTest] = useState<ConnectionTest | null>(null);
  const [baseUrl, setBaseUrl] = useState(endpoint.baseUrl ?? "");
  const [inProcess, setInProcess] = useState(endpoint.server === "inprocess");
  const { id: endpointId } = endpoint;

  async function submit({ text, number, checked }: FormValues, intent: string): Promise<void> {
    setTest(null);
    const apiKey = checked("removeKey") ? null : text("apiKey").trim() || undefined;
    const optional = (name: string): number | null => (text(name) ? number(name) : null);
    const connection = {
      baseUrl: inProcess ? "" : baseUrl,
      model: text("model"),
      apiKey,
      server: serverOf(text("server")),
      kind: endpointKinds.find((kind) => kind === text("kind")),
    };
    if (intent === "test") return setTest(await api("POST /connection-tests", { ...connection, endpointId }));
    const settings = {
      ...connection,
      name: text("name").trim() || (inProcess ? text("model").replace(/^.*[\\/](?=.)/, "") : text("model")),
      family: text("family"),
      concurrency: number("concurrency"),
      requestsPerMinute: optional("requestsPerMinute"),
      tokensPerMinute: optional("tokensPerMinute"),
      inputPrice: optional("inputPrice"),
      outputPrice: optional("outputPrice"),
    };
    await (endpointId
      ? api("PUT /endpoints/{endpointId}", { ...settings, endpointId })
      : api("POST /endpoints", settings));
    done();
  }

  return (
    <Form onSubmit={submit}>
      <SelectField
        name="server"
        label={t("server")}
        hint={t("serverHint")}
        defaultValue={endpoint.server}
        choices={serverKinds.map((value) => ({
          value,
          label: servers[value].label || t(value === "inprocess" ? "inProcess" : "otherServer"),
        }))}
        onChange={({ target }) => {
          setInProcess(target.value === "inprocess");
          // An address that was typed stays.
          if (serverKinds.some((kind) => servers[kind].baseUrl === baseUrl))
            setBaseUrl(servers[serverOf(target.value)].baseUrl);
        }}
      />
      {!inProcess && (
        <TextField
          name="baseUrl"
          type="url"
          label={t("baseUrl")}
          hint={t("baseUrlHint")}
          value={baseUrl}
          onChange={({ target }) => setBaseUrl(target.value)}
        />
      )}
      <TextField
        name="model"
        label={t("model")}
        hint={t(inProcess ? "inProcessHint" : "modelHint")}
        defaultValue={endpoint.model}
        autoComplete="off"
      />
      {!inProcess && (
        <TextField
          name="apiKey"
          type="password"
          autoComplete="new-password"
          label={t("apiKey")}
          hint={t(endpoint.hasKey ? "apiKeyStored" : "apiKeyHint")}
        />
      )}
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
        {(["inputPrice", "outputPrice", "tokensPerMinute"] as const).map((name) => (
          <NumberField
            key={name}
            name={name}
            step="any"
            label={t(name)}
            hint={t(name === "tokensPerMinute" ? "rateHint" : "priceHint")}
            defaultValue={endpoint[name] ?? ""}
          />
        ))}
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
