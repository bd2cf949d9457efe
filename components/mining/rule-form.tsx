"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type MiningRule, patternFields } from "@/lib/domain/mining/rule";
import { miningLanguages } from "@/lib/domain/mining/turn";
import { ApiFailure, api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { Checkbox, NumberField, SelectField, TextArea, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { useLanguageName } from "../form/use-language-name";
import { Notice } from "../ui/notice";

type Props = {
  projectId: string;
  rule: MiningRule;
  phenomena: string[];
  onSave: (rule: MiningRule) => Promise<void>;
};

function ruleIn(values: FormValues, id: string): MiningRule {
  const lines = (name: string): string[] =>
    values
      .text(`rule.${name}`)
      .split("\n")
      .filter((line) => line.trim() !== "");
  return {
    id,
    name: values.text("rule.name"),
    language: values.text("rule.language") === "zh" ? "zh" : "en",
    phenomenon: values.text("rule.phenomenon"),
    weight: values.number("rule.weight"),
    enabled: values.checked("enabled"),
    skipEchoes: values.checked("skipEchoes"),
    previous: lines("previous"),
    previousNot: lines("previousNot"),
    turn: lines("turn"),
    turnNot: lines("turnNot"),
  };
}

/** The whole list is saved, so the server names a problem by the rule's place in it. */
function placeProblems(cause: unknown): never {
  if (!(cause instanceof ApiFailure)) throw cause;
  const fields = cause.error.fields.map((problem) => ({
    ...problem,
    field: problem.field.replace(/^rules\.\d+/, "rule"),
  }));
  throw new ApiFailure({ ...cause.error, fields });
}

export function RuleForm({ projectId, rule, phenomena, onSave }: Props): ReactNode {
  const t = useTranslations("mining.rules");
  const words = useWords();
  const nameOf = useLanguageName();
  const [found, setFound] = useState<boolean | null>(null);

  async function submit(values: FormValues, intent: string): Promise<void> {
    const edited = ruleIn(values, rule.id);
    if (intent === "save") return onSave(edited).catch(placeProblems);
    const trial = { projectId, rule: edited, previous: values.text("previous"), turn: values.text("turn") };
    setFound((await api("POST /projects/{projectId}/mining/rule-trials", trial)).found);
  }

  return (
    <Form onSubmit={submit}>
      <div className="space-y-4" onInput={() => setFound(null)}>
        <TextField name="rule.name" label={t("name")} defaultValue={rule.name} />
        <div className="grid grid-cols-2 gap-3">
          <SelectField
            name="rule.language"
            label={t("language")}
            defaultValue={rule.language}
            choices={miningLanguages.map((value) => ({ value, label: nameOf(value) }))}
          />
          <NumberField
            name="rule.weight"
            label={t("weight")}
            hint={t("weightHint")}
            defaultValue={rule.weight}
            step={0.5}
            min={0}
            max={5}
          />
        </div>
        <SelectField
          name="rule.phenomenon"
          label={t("phenomenon")}
          defaultValue={rule.phenomenon}
          choices={[...new Set([...phenomena, rule.phenomenon])].map((value) => ({
            value,
            label: words.name(value),
          }))}
        />
        <p className="rounded-lg bg-sunken p-3 text-muted">{t("syntax")}</p>
        {patternFields.map((field) => (
          <TextArea
            key={field}
            name={`rule.${field}`}
            label={t(`fields.${field}`)}
            rows={1}
            spellCheck={false}
            wrap="off"
            className="[&_textarea]:font-mono"
            defaultValue={rule[field].join("\n")}
          />
        ))}
        <div>
          <Checkbox
            name="skipEchoes"
            label={t("skipEchoes")}
            hint={t("skipEchoesHint")}
            defaultChecked={rule.skipEchoes}
          />
          <Checkbox name="enabled" label={t("enabled")} defaultChecked={rule.enabled} />
        </div>
        <fieldset className="min-w-0 space-y-3 rounded-xl border p-4">
          <legend className="px-1 font-semibold">{t("tryTitle")}</legend>
          <TextField name="previous" label={t("tryPrevious")} />
          <TextField name="turn" label={t("tryTurn")} />
          <Submit small variant="secondary" value="try">
            {t("try")}
          </Submit>
          {found !== null && (
            <Notice tone={found ? "good" : "neutral"}>{t(found ? "found" : "notFound")}</Notice>
          )}
        </fieldset>
      </div>
      <FormActions>
        <Submit value="save">{t("save")}</Submit>
      </FormActions>
    </Form>
  );
}
