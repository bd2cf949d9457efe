"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type DraftContent, type ExampleInput, maxExamples, type ScoredExample } from "@/lib/domain/draft";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import { api } from "../api/api";
import { FieldGroup, SelectField, TextArea } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ExampleFields } from "./example-fields";
import { WordingFields } from "./wording-fields";
import { workshopAddress } from "./workshop-address";

export type TypedDraft = DraftContent & { judgeId: string };

type Props = {
  workshop: Workshop;
  models: ModelChoice[];
  draft: TypedDraft;
  onChange: (draft: TypedDraft) => void;
};

const blankExample: ScoredExample = {
  outputId: null,
  context: "",
  task: "",
  reply: "",
  score: 0,
  reason: "",
};

function asInput({ outputId, ...example }: ScoredExample): ExampleInput {
  if (outputId) return { source: "anchor", outputId, reason: example.reason };
  // JSON sends NaN as null, which the server reports as missing.
  return { source: "typed", ...example, score: example.score || Number.NaN };
}

export function contentOf({ rubric, instructions, examples }: DraftContent): DraftContent {
  return { rubric, instructions, examples };
}

function StartOver({ workshop: { current, drafts }, draft, onChange }: Props): ReactNode {
  const t = useTranslations("workshop.editor");
  const sources = [
    { label: t("version", { number: current.version }), content: contentOf(current) },
    ...drafts.map((saved) => ({ label: t("draft", { number: saved.number }), content: contentOf(saved) })),
  ];
  const text = ({ rubric, instructions, examples }: DraftContent): string =>
    JSON.stringify([rubric, instructions, examples.map(asInput)]);
  function startFrom(label: string): void {
    const source = sources.find((other) => other.label === label);
    const isSaved = sources.some(({ content }) => text(content) === text(draft));
    if (source && (isSaved || window.confirm(t("confirmReplace")))) onChange({ ...draft, ...source.content });
  }
  return (
    <SelectField
      name="startFrom"
      label={t("startFrom")}
      hideLabel
      value=""
      onChange={(event) => startFrom(event.target.value)}
      choices={[{ value: "", label: t("choose") }, ...sources.map(({ label }) => ({ value: label, label }))]}
    />
  );
}

export function DraftEditor(props: Props): ReactNode {
  const { workshop, models, draft, onChange } = props;
  const t = useTranslations("workshop");
  const router = useRouter();
  const { examples } = draft;
  const setExamples = (changed: ScoredExample[]): void => onChange({ ...draft, examples: changed });

  async function tryIt(): Promise<void> {
    const { projectId, sampleId, criterion } = workshop;
    const input = { ...draft, projectId, sampleId, criterion, examples: examples.map(asInput) };
    const { trialId } = await api("POST /projects/{projectId}/workshop/trials", input);
    router.push(workshopAddress(workshop, { view: "trials", trial: trialId }));
  }

  return (
    <Card title={t("editor.title")} description={t("editor.text")}>
      <Form onSubmit={tryIt}>
        <StartOver {...props} />
        <WordingFields rubric={draft.rubric} onChange={(rubric) => onChange({ ...draft, rubric })} />
        <TextArea
          name="instructions"
          label={t("editor.instructions")}
          hint={t("editor.instructionsHint")}
          rows={3}
          value={draft.instructions}
          onChange={(event) => onChange({ ...draft, instructions: event.target.value })}
        />
        <FieldGroup
          name="examples"
          label={t("editor.examples")}
          hint={t("editor.examplesHint", { limit: maxExamples })}
          className="space-y-2"
        >
          {[...examples.entries()].map(([index, example]) => (
            <ExampleFields
              key={index}
              index={index}
              example={example}
              onChange={(changed) => setExamples(examples.with(index, changed))}
              onRemove={() => setExamples(examples.toSpliced(index, 1))}
            />
          ))}
          <Button
            small
            disabled={examples.length >= maxExamples}
            onClick={() => setExamples([...examples, blankExample])}
          >
            {t("editor.typeExample")}
          </Button>
        </FieldGroup>
        <SelectField
          name="judgeId"
          label={t("judge")}
          value={draft.judgeId}
          onChange={(event) => onChange({ ...draft, judgeId: event.target.value })}
          choices={models.map(({ id, name }) => ({ value: id, label: name }))}
        />
        <FormActions>
          <Submit>{t("editor.submit")}</Submit>
        </FormActions>
      </Form>
    </Card>
  );
}
