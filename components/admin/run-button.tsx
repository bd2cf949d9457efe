"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { runSettings } from "@/lib/domain/run-settings";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import type { ReleaseRow } from "@/lib/features/releases/summarise-releases";
import { estimateSentence } from "@/lib/figures/experiment-estimate";
import { api, type RouteInput } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { Checkbox, FieldGroup, NumberField, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { useEstimate } from "../form/use-estimate";
import { Notice } from "../ui/notice";
import { BudgetField, readBudget } from "./budget-form";
import { ReadingField, readReading } from "./reading-field";

type Props = { projectId: string; releases: ReleaseRow[]; models: ModelChoice[] };

const defaults = runSettings.parse({});
const numbers = ["maxTokens", "temperature", "topP", "seed"] as const;

function RunForm({ projectId, releases, models, done }: Props & { done: () => void }): ReactNode {
  const t = useTranslations("runs");
  const words = useWords();
  const [release, setRelease] = useState(releases[0]);
  function inputOf(values: FormValues): RouteInput<"POST /projects/{projectId}/runs"> {
    const { text, number, all, checked } = values;
    return {
      projectId,
      releaseId: text("releaseId"),
      endpointIds: all("endpointIds"),
      judgeId: text("judgeId") || null,
      answersBy: readReading(values),
      split: checked("testOnly") ? "test" : null,
      useCache: checked("useCache"),
      noContext: checked("noContext"),
      references: checked("references"),
      ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
    };
  }

  const [form, estimate] = useEstimate((values) =>
    values.checked("endpointIds") || values.checked("references")
      ? api("POST /projects/{projectId}/run-estimates", inputOf(values))
      : null,
  );

  async function start(values: FormValues): Promise<void> {
    await api("POST /projects/{projectId}/runs", { ...inputOf(values), budget: readBudget(values) });
    done();
  }
  return (
    <Form ref={form} onSubmit={start}>
      <SelectField
        name="releaseId"
        label={t("release")}
        hint={
          release &&
          t("releaseHint", { understanding: release.understanding, generation: release.generation })
        }
        choices={releases.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(event) => setRelease(releases.find(({ id }) => id === event.target.value))}
      />
      {release && release.test < release.pairs && (
        <Checkbox
          name="testOnly"
          label={t("testOnly")}
          hint={t("allSplits", { pairs: release.pairs, test: release.test })}
          defaultChecked
        />
      )}
      <FieldGroup name="endpointIds" label={t("systems")} hint={t("systemsHint")}>
        {models.map(({ id, name }) => (
          <Checkbox
            key={id}
            name="endpointIds"
            value={id}
            label={name}
            defaultChecked={models.length === 1}
          />
        ))}
      </FieldGroup>
      {release && release.generation > 0 && (
        <SelectField
          name="judgeId"
          label={t("judge")}
          hint={t("judgeHint")}
          defaultValue={models.length === 1 ? models[0]?.id : ""}
          choices={[
            { value: "", label: t("chooseJudge") },
            ...models.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {release && release.generation > 0 && (
        <Checkbox name="references" label={t("references")} hint={t("referencesHint")} />
      )}
      {release && release.understanding > 0 && (
        <>
          <Checkbox name="noContext" label={t("noContext")} hint={t("noContextHint")} />
          <ReadingField />
        </>
      )}
      <div className="grid grid-cols-2 gap-x-3 gap-y-4 border-t pt-4">
        {numbers.map((name) => (
          <NumberField key={name} name={name} step="any" label={t(name)} defaultValue={defaults[name]} />
        ))}
      </div>
      <p className="text-muted text-xs">{t("decodingHint")}</p>
      <Checkbox
        name="useCache"
        label={t("useCache")}
        hint={t("useCacheHint")}
        defaultChecked={defaults.useCache}
      />
      <BudgetField />
      <Notice tone="accent">
        <p className="font-medium">
          {estimate ? estimateSentence(estimate, words, "runs") : t("estimateFollows")}
        </p>
        <p>{t("estimateNote")}</p>
      </Notice>
      <FormActions>
        <Submit>{t("start")}</Submit>
      </FormActions>
    </Form>
  );
}

export function RunButton(props: Props): ReactNode {
  const t = useTranslations("runs");
  return (
    <SheetButton variant="primary" label={t("new")}>
      {(done) => <RunForm {...props} done={done} />}
    </SheetButton>
  );
}
