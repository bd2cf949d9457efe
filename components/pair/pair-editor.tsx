"use client";

import { type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import type { PairContent } from "@/lib/domain/pair";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { useWords } from "../dashboards/use-words";
import { Checkbox, FieldGroup, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { useHydrated } from "../form/use-hydrated";
import { commonLanguages, useLanguageName } from "../form/use-language-name";
import { useKeys } from "../task/use-keys";
import { Card } from "../ui/card";
import { Kbd } from "../ui/kbd";
import { Guideline } from "./guideline";
import { PairFields, withoutBlanks } from "./pair-fields";
import { PairView } from "./pair-view";

type Props = {
  pair: PairContent;
  phenomena: PhenomenonView[];
  /** What the writer was asked for, and cannot change. */
  fixed?: { phenomenon: string | null };
  submitLabel: string;
  onChange: (pair: PairContent) => void;
  onSubmit: (pair: PairContent, values: FormValues) => Promise<void>;
  /** Further fields, after the pair’s own. */
  children?: ReactNode;
};

export function Kind({
  pair,
  phenomena,
  fixed,
  onChange,
}: Omit<Props, "submitLabel" | "onSubmit">): ReactNode {
  const words = useWords();
  const t = useTranslations("pair.form");
  const nameOf = useLanguageName();
  const [main = "", ...others] = pair.phenomenon;
  const names = phenomena
    .filter(({ name, offered }) => offered || pair.phenomenon.includes(name))
    .map(({ name }) => name);
  const set = (phenomenon: string[]): void => onChange({ ...pair, phenomenon: [...new Set(phenomenon)] });
  return (
    <Card>
      <div hidden={Boolean(fixed?.phenomenon)} className="mb-3 grid grid-cols-[3fr_2fr] gap-3">
        <SelectField
          name="pair.phenomenon"
          label={t("phenomenon")}
          choices={names.map((name) => ({ value: name, label: words.name(name) }))}
          value={main}
          onChange={(event) => set([event.target.value, ...others])}
        />
        <SelectField
          name="pair.language"
          label={t("language")}
          choices={[...new Set([...commonLanguages, pair.language])].map((value) => ({
            value,
            label: nameOf(value),
          }))}
          value={pair.language}
          disabled={Boolean(fixed)}
          onChange={(event) => onChange({ ...pair, language: event.target.value })}
        />
      </div>
      <details>
        <summary className="text-muted">{t("alsoTests", { count: others.length })}</summary>
        <FieldGroup
          name="others"
          label={t("alsoTests", { count: 0 })}
          hideLabel
          className="mt-2 grid sm:grid-cols-2"
        >
          {names
            .filter((name) => name !== main)
            .map((name) => (
              <Checkbox
                key={name}
                label={words.name(name)}
                checked={others.includes(name)}
                onChange={({ target }) =>
                  set(target.checked ? [...pair.phenomenon, name] : pair.phenomenon.filter((n) => n !== name))
                }
              />
            ))}
        </FieldGroup>
      </details>
    </Card>
  );
}

/** On a phone the order is the order of work: choose, read the guideline, write, check, send. */
export function PairEditor({
  pair,
  phenomena,
  fixed,
  submitLabel,
  onChange,
  onSubmit,
  children,
}: Props): ReactNode {
  const t = useTranslations();
  const form = useRef<HTMLFormElement>(null);
  useKeys({ submit: () => form.current?.requestSubmit() });
  const phenomenon = phenomena.find(({ name }) => name === pair.phenomenon[0]);
  const preview = withoutBlanks(pair);
  const started = Boolean(
    pair.context || pair.prompt_for_understanding || pair.prompt_for_generation || preview.options.length,
  );
  // What was typed before the script arrived would be replaced by the draft.
  const hydrated = useHydrated();
  const column = "max-lg:contents lg:min-w-0 lg:space-y-4";
  return (
    <Form
      ref={form}
      onSubmit={(values) => onSubmit(preview, values)}
      className="flex flex-col gap-4 lg:grid lg:grid-cols-2"
    >
      <fieldset disabled={!hydrated} className={column}>
        <Kind fixed={fixed} pair={pair} phenomena={phenomena} onChange={onChange} />
        <Card className="order-2">
          <div className="space-y-4">
            <PairFields name="pair" pair={pair} onChange={onChange} />
            {children}
          </div>
        </Card>
        <FormActions className="order-4">
          <Submit>
            {submitLabel}
            <Kbd>{t("task.submitKey")}</Kbd>
          </Submit>
        </FormActions>
      </fieldset>
      <div className={column}>
        {phenomenon && (
          <Card className="order-1">
            <Guideline phenomenon={phenomenon} folded />
          </Card>
        )}
        <Card title={t("pair.preview")} className="order-3 lg:sticky lg:top-4">
          {started ? <PairView pair={preview} /> : <p className="text-muted">{t("pair.previewEmpty")}</p>}
        </Card>
      </div>
    </Form>
  );
}
