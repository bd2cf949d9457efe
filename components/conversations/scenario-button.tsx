"use client";

import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { conversationLimits } from "@/lib/domain/conversation";
import type { ScenarioRow } from "@/lib/features/conversations/list-scenarios";
import { api } from "../api/api";
import { Checkbox, NumberField, SelectField, TextArea, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { commonLanguages, useLanguageName } from "../form/use-language-name";
import { scenarioParts } from "./transcript-view";

export function ScenarioButton({
  projectId,
  scenario,
}: {
  projectId: string;
  scenario?: ScenarioRow;
}): ReactNode {
  const t = useTranslations();
  const [locale, languageName] = [useLocale(), useLanguageName()];
  const language = scenario?.content.language ?? locale;
  function save({ text, number, checked }: FormValues): Promise<unknown> {
    const content = {
      brief: text("content.brief"),
      persona: text("content.persona"),
      goal: text("content.goal"),
      style: text("content.style"),
      language: text("content.language"),
      turns: number("content.turns"),
    };
    if (!scenario)
      return api("POST /projects/{projectId}/scenarios", { projectId, name: text("name"), content });
    const { id: scenarioId, version } = scenario;
    return api("PUT /projects/{projectId}/scenarios/{scenarioId}", {
      projectId,
      scenarioId,
      version,
      content,
      active: checked("active"),
    });
  }
  return (
    <SheetButton
      small={Boolean(scenario)}
      variant={scenario ? undefined : "primary"}
      label={t(scenario ? "common.edit" : "conversations.scenarios.new")}
      title={scenario?.name}
    >
      {(done) => (
        <Form onSubmit={(values) => save(values).then(done)}>
          {!scenario && <TextField name="name" label={t("conversations.scenarios.name")} />}
          {scenarioParts.map((part) => (
            <TextArea
              key={part}
              name={`content.${part}`}
              label={t(`conversations.parts.${part}`)}
              hint={t(`conversations.hints.${part}`)}
              defaultValue={scenario?.content[part]}
            />
          ))}
          <div className="grid grid-cols-2 items-end gap-4">
            <SelectField
              name="content.language"
              label={t("conversations.scenarios.language")}
              defaultValue={language}
              choices={[...new Set([...commonLanguages, language])].map((value) => ({
                value,
                label: languageName(value),
              }))}
            />
            <NumberField
              name="content.turns"
              label={t("conversations.scenarios.turns")}
              defaultValue={scenario?.content.turns ?? 4}
              min={1}
              max={conversationLimits.turns}
            />
          </div>
          {scenario && (
            <Checkbox
              name="active"
              label={t("conversations.scenarios.active")}
              defaultChecked={scenario.active}
            />
          )}
          <FormActions>
            <Submit>{t("common.save")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
