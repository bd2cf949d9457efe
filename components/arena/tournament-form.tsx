"use client";

import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type Condition, presetNames, presets } from "@/lib/domain/avalon/method";
import { sides } from "@/lib/domain/avalon/rules";
import { tournamentSettings } from "@/lib/domain/avalon/settings";
import type { ArenaEstimate } from "@/lib/features/arena/arena-cost";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { arenaEstimateSentence } from "@/lib/figures/arena/arena-estimate";
import { readBudget } from "../admin/budget-form";
import { api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { type Choice, FieldGroup, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { MethodField } from "./method-field";
import { AgentFields, RuleFields, readPlaySettings } from "./play-fields";

type Props = { projectId: string; models: ModelChoice[] };

const defaults = tournamentSettings.parse({ conditions: presets.styles });
const numbers = ["deals", "seed", "positions", "probeRounds"] as const;

function Conditions({
  conditions,
  onChange,
}: {
  conditions: Condition[];
  onChange: (all: Condition[]) => void;
}): ReactNode {
  const t = useTranslations("arena");
  return (
    <FieldGroup
      name="conditions"
      label={t("form.conditions")}
      hint={t("form.conditionsHint")}
      className="space-y-2"
    >
      <div className="flex flex-wrap gap-1.5">
        {presetNames.map((name) => (
          <Button key={name} small onClick={() => onChange(presets[name])}>
            {t(`presets.${name}`)}
          </Button>
        ))}
      </div>
      {[...conditions.entries()].map(([at, condition]) => (
        <fieldset
          key={at}
          aria-label={t("form.condition", { number: at + 1 })}
          className="grid min-w-0 grid-cols-[1fr_auto] items-start gap-2 rounded-lg border p-3 sm:grid-cols-[1fr_1fr_auto]"
        >
          {sides.map((side) => (
            <MethodField
              key={side}
              label={t(`sides.${side}`)}
              value={condition[side]}
              onChange={(name) => onChange(conditions.with(at, { ...condition, [side]: name }))}
            />
          ))}
          <Button
            small
            variant="quiet"
            className="col-start-2 row-start-1 mt-7 px-1.5! sm:col-start-3"
            disabled={conditions.length === 1}
            aria-label={t("form.remove", { number: at + 1 })}
            onClick={() => onChange(conditions.toSpliced(at, 1))}
          >
            <X aria-hidden />
          </Button>
        </fieldset>
      ))}
      <Button small onClick={() => onChange([...conditions, { good: "recon", evil: "recon" }])}>
        {t("form.add")}
      </Button>
    </FieldGroup>
  );
}

function TournamentForm({ projectId, models }: Props): ReactNode {
  const [t, words, router] = [useTranslations("arena"), useWords(), useRouter()];
  const [conditions, setConditions] = useState<Condition[]>(
    models.length > 0 ? presets.styles.slice(0, 2) : [{ good: "bot", evil: "bot" }],
  );
  const [quote, setQuote] = useState<{ input: string; estimate: ArenaEstimate } | null>(null);

  /** Nothing starts until the estimate for these very settings has been shown. */
  async function submit(values: FormValues): Promise<void> {
    const { text, number, checked } = values;
    const input = {
      ...{
        ...readPlaySettings(values),
        projectId,
        conditions,
        budget: readBudget(values),
        holdsSpeech: checked("holdsSpeech"),
      },
      ...{
        modelId: text("modelId") || null,
        evilModelId: text("evilModelId") || null,
        judgeId: text("judgeId") || null,
      },
      ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
    };
    if (quote?.input !== JSON.stringify(input))
      return setQuote({
        input: JSON.stringify(input),
        estimate: await api("POST /projects/{projectId}/tournament-estimates", input),
      });
    const { tournamentId } = await api("POST /projects/{projectId}/tournaments", {
      ...input,
      name: text("name"),
    });
    router.push(`/projects/${projectId}/arena/${tournamentId}`);
  }

  const choices = models.map(({ id, name }) => ({ value: id, label: name }));
  const or = (label: string): Choice[] => [{ value: "", label }, ...choices];
  return (
    <Form onSubmit={submit}>
      <TextField name="name" label={t("form.name")} defaultValue={t("form.usualName")} />
      <div className="space-y-4" onChange={() => setQuote(null)}>
        <Conditions
          conditions={conditions}
          onChange={(all) => {
            setConditions(all);
            setQuote(null);
          }}
        />
        <SelectField
          name="modelId"
          label={t("form.model")}
          hint={t("form.modelHint")}
          choices={models.length > 0 ? choices : or(t("form.noModel"))}
        />
        <div className="grid grid-cols-2 gap-3">
          <SelectField name="evilModelId" label={t("form.evilModel")} choices={or(t("form.sameModel"))} />
          <SelectField
            name="judgeId"
            label={words.say("runs.judge")}
            choices={or(words.say("runs.chooseJudge"))}
          />
        </div>
        <RuleFields />
        <div className="grid grid-cols-2 gap-x-3 gap-y-4">
          {numbers.map((name) => (
            <NumberField
              key={name}
              name={name}
              label={t(`form.${name}`)}
              hint={t(`form.${name}Hint`)}
              defaultValue={defaults[name]}
            />
          ))}
        </div>
        <AgentFields />
      </div>
      {quote && (
        <Notice tone="accent">
          <p className="font-medium">{arenaEstimateSentence(quote.estimate, words)}</p>
          {quote.estimate.calls > 0 && <p>{t("estimate.note")}</p>}
        </Notice>
      )}
      <FormActions>
        <Submit>{words.say(quote ? "runs.start" : "experiments.estimate.ask")}</Submit>
      </FormActions>
    </Form>
  );
}

export function TournamentButton(props: Props): ReactNode {
  const t = useTranslations("arena");
  return (
    <SheetButton variant="primary" label={t("newTournament")}>
      {() => <TournamentForm {...props} />}
    </SheetButton>
  );
}
