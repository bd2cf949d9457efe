"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type DecodingChoice, decodingMethods } from "@/lib/domain/experiments/decoding";
import { coverages, grid } from "@/lib/domain/experiments/grid";
import { type StrategyName, strategyNames } from "@/lib/domain/experiments/strategy";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import type { CostEstimate } from "@/lib/features/experiments/estimate-cost";
import type { ReleaseRow } from "@/lib/features/releases/summarise-releases";
import { estimateSentence } from "@/lib/figures/experiment-estimate";
import { BudgetField, readBudget } from "../admin/budget-form";
import { ReadingField, readReading } from "../admin/reading-field";
import { api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { Checkbox, FieldGroup, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Notice } from "../ui/notice";
import { AxisFields, type Entry } from "./axis-fields";
import { DecodingFields, readDecoding } from "./decoding-fields";
import { readStrategy, StrategyFields } from "./strategy-fields";

type Props = {
  projectId: string;
  releases: ReleaseRow[];
  models: ModelChoice[];
  criteria: string[];
  /** Two models, plainly, on the test split. */
  beforeAndAfter?: boolean;
};

const defaults = grid.parse({});
const numbers = ["samples", "maxTokens", "seed"] as const;

function ExperimentForm({ projectId, releases, models, criteria, beforeAndAfter }: Props): ReactNode {
  const [t, ofRuns, words, router] = [
    useTranslations("experiments"),
    useTranslations("runs"),
    useWords(),
    useRouter(),
  ];
  const [strategies, setStrategies] = useState<Entry<StrategyName>[]>([
    { key: 0, kind: "plain" },
    ...(beforeAndAfter ? [] : [{ key: 1, kind: "monologue" as const }]),
  ]);
  const [decodings, setDecodings] = useState<Entry<DecodingChoice["method"]>[]>([
    { key: 0, kind: "default" },
  ]);
  const [quote, setQuote] = useState<{ input: string; estimate: CostEstimate } | null>(null);

  /** Nothing starts until the estimate for these very settings has been shown. */
  async function submit(values: FormValues): Promise<void> {
    const { text, number, all, checked } = values;
    const input = {
      ...{ projectId, beforeAndAfter, releaseId: text("releaseId"), endpointIds: all("endpointIds") },
      judgeId: text("judgeId") || null,
      chooserId: text("chooserId") || null,
      split: coverages.find((value) => value === text("split")),
      strategies: strategies.map(({ kind }, index) => readStrategy(values, `strategies.${index}`, kind)),
      decodings: decodings.map(({ kind }, index) => readDecoding(values, `decodings.${index}`, kind)),
      criteria: all("criteria"),
      budget: readBudget(values),
      answersBy: readReading(values),
      useCache: checked("useCache"),
      ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
    };
    if (quote?.input !== JSON.stringify(input)) {
      const estimate = await api("POST /projects/{projectId}/experiment-estimates", input);
      return setQuote({ input: JSON.stringify(input), estimate });
    }
    const { experimentId } = await api("POST /projects/{projectId}/experiments", {
      ...input,
      name: text("name"),
    });
    router.push(`/projects/${projectId}/experiments/${experimentId}`);
  }
  const requote =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      setQuote(null);
    };
  const choices = models.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Form onSubmit={submit}>
      <TextField
        name="name"
        label={t("name")}
        defaultValue={t(beforeAndAfter ? "beforeAndAfter" : "usualName")}
      />
      <div className="space-y-4" onChange={() => setQuote(null)}>
        <SelectField
          name="releaseId"
          label={ofRuns("release")}
          choices={releases.map(({ id, name }) => ({ value: id, label: name }))}
        />
        {beforeAndAfter ? (
          <FieldGroup
            name="endpointIds"
            label={ofRuns("systems")}
            hideLabel
            className="grid grid-cols-2 gap-3"
          >
            <SelectField name="endpointIds" label={t("before")} choices={choices} />
            <SelectField
              name="endpointIds"
              label={t("after")}
              choices={choices}
              defaultValue={models.at(-1)?.id}
            />
          </FieldGroup>
        ) : (
          <>
            <SelectField
              name="split"
              label={t("split")}
              hint={t("splitHint")}
              choices={coverages.map((value) => ({ value, label: t("covers", { split: value }) }))}
            />
            <FieldGroup name="endpointIds" label={ofRuns("systems")} hint={t("firstIsBaseline")}>
              {choices.map((choice) => (
                <Checkbox
                  key={choice.value}
                  name="endpointIds"
                  {...choice}
                  defaultChecked={models.length === 1}
                />
              ))}
            </FieldGroup>
            <AxisFields
              name="strategies"
              kinds={strategyNames.map((value) => ({ value, label: t(`strategy.${value}`) }))}
              entries={strategies}
              onChange={requote(setStrategies)}
              fields={(at, kind) => <StrategyFields at={at} name={kind} />}
            />
            <AxisFields
              name="decodings"
              kinds={decodingMethods.map((value) => ({ value, label: t(`decoding.${value}`) }))}
              entries={decodings}
              onChange={requote(setDecodings)}
              fields={(at, kind) => <DecodingFields at={at} method={kind} />}
            />
          </>
        )}
        <div className="grid grid-cols-3 gap-3">
          {numbers.map((name) => (
            <NumberField
              key={name}
              name={name}
              label={name === "samples" ? t(name) : ofRuns(name)}
              defaultValue={defaults[name]}
            />
          ))}
        </div>
        <SelectField
          name="judgeId"
          label={ofRuns("judge")}
          hint={ofRuns("judgeHint")}
          choices={[{ value: "", label: ofRuns("chooseJudge") }, ...choices]}
        />
        {strategies.some(({ kind }) => kind === "best-of") && (
          <SelectField
            name="chooserId"
            label={t("chooser")}
            hint={t("chooserHint")}
            choices={[{ value: "", label: t("judgeChooses") }, ...choices]}
          />
        )}
        <FieldGroup
          name="criteria"
          label={t("criteria")}
          hint={t("criteriaHint")}
          className="grid grid-cols-2 gap-x-3"
        >
          {criteria.map((name) => (
            <Checkbox key={name} name="criteria" value={name} label={words.name(name)} />
          ))}
        </FieldGroup>
        <ReadingField />
        <BudgetField />
        <Checkbox name="useCache" label={ofRuns("useCache")} hint={ofRuns("useCacheHint")} defaultChecked />
      </div>
      {quote && (
        <Notice tone="accent">
          <p className="font-medium">{estimateSentence(quote.estimate, words)}</p>
          <p>{t("estimate.note")}</p>
        </Notice>
      )}
      <FormActions>
        <Submit>{quote ? ofRuns("start") : t("estimate.ask")}</Submit>
      </FormActions>
    </Form>
  );
}

export function ExperimentButton(props: Props): ReactNode {
  const t = useTranslations("experiments");
  return (
    <SheetButton variant="primary" label={t(props.beforeAndAfter ? "compareTuned" : "new")}>
      {() => <ExperimentForm {...props} />}
    </SheetButton>
  );
}
