"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { Checkbox, TextArea, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { emptyPair, PairFields, withoutBlanks } from "../pair/pair-fields";

type Props = { projectId: string; phenomenon?: PhenomenonView };

function PhenomenonForm({ projectId, phenomenon, done }: Props & { done: () => void }): ReactNode {
  const t = useTranslations();
  const [example, setExample] = useState(phenomenon?.example ?? emptyPair([], "und"));
  async function save({ text, checked }: FormValues): Promise<void> {
    const name = phenomenon?.name ?? text("name");
    const filled = { ...withoutBlanks(example), phenomenon: [name] };
    const given = filled.context || filled.prompt_for_understanding || filled.prompt_for_generation;
    await api("POST /projects/{projectId}/phenomena", {
      projectId,
      name,
      isNew: !phenomenon,
      guideline: text("guideline"),
      offered: checked("offered"),
      example: given ? filled : undefined,
    });
    done();
  }
  return (
    <Form onSubmit={save}>
      {!phenomenon && <TextField name="name" label={t("guidelines.name")} hint={t("guidelines.nameHint")} />}
      <TextArea
        name="guideline"
        rows={6}
        label={t("guidelines.guideline")}
        defaultValue={phenomenon?.guideline}
      />
      <Checkbox name="offered" label={t("guidelines.offered")} defaultChecked={phenomenon?.offered ?? true} />
      <h3 className="border-t pt-4 font-semibold">{t("pair.example")}</h3>
      <PairFields name="example" pair={example} onChange={setExample} />
      <FormActions>
        <Submit>{t("common.save")}</Submit>
      </FormActions>
    </Form>
  );
}

export function PhenomenonButton(props: Props): ReactNode {
  const t = useTranslations();
  const name = props.phenomenon?.name;
  return (
    <SheetButton small={Boolean(name)} label={t(name ? "common.edit" : "guidelines.add")} title={name}>
      {(done) => <PhenomenonForm {...props} done={done} />}
    </SheetButton>
  );
}
