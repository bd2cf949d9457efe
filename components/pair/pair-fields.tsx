"use client";

import { Plus, X } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { limits } from "@/lib/domain/limits";
import { optionLetter, type PairContent } from "@/lib/domain/pair";
import { keyGiveaway } from "@/lib/domain/quality/key-giveaway";
import { FieldGroup, TextArea } from "../form/controls";
import { Button } from "../ui/button";

export function emptyPair(phenomenon: string[], language: string): PairContent {
  return {
    context: "",
    prompt_for_understanding: "",
    options: ["", "", "", ""],
    answer: null,
    prompt_for_generation: "",
    reference: [""],
    phenomenon,
    language,
  };
}

/** Rows that were left blank are no options or replies, and the key moves with its option. */
export function withoutBlanks(pair: PairContent): PairContent {
  const kept = pair.options.flatMap((text, index) => (text.trim() ? [index] : []));
  return {
    ...pair,
    options: pair.options.filter((text) => text.trim()),
    answer: pair.answer !== null && kept.includes(pair.answer) ? kept.indexOf(pair.answer) : null,
    reference: pair.reference.filter((text) => text.trim()),
  };
}

/** `name` is the pair's field in the use case's input. */
type Props = { name: string; pair: PairContent; onChange: (pair: PairContent) => void };

/** A new row is there to be typed in. It is the last of its group. */
function focusNewRow({ currentTarget }: MouseEvent): void {
  const group = currentTarget.parentElement;
  requestAnimationFrame(() => [...(group?.querySelectorAll("textarea") ?? [])].at(-1)?.focus());
}

/** Tab passes it by, going from row to row. A row that is left blank is dropped too. */
function RemoveButton({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="quiet" tabIndex={-1} className="px-2!" aria-label={label} onClick={onClick}>
      <X aria-hidden />
    </Button>
  );
}

export function Options({ name, pair, onChange }: Props): ReactNode {
  const t = useTranslations("pair.form");
  const quality = useTranslations("quality");
  const { options, answer } = pair;
  function remove(index: number): void {
    const moved = answer === null || answer === index ? null : answer - Number(answer > index);
    onChange({ ...pair, options: options.toSpliced(index, 1), answer: moved });
  }
  const sign = options.every((text) => text.trim()) && keyGiveaway(pair);
  const hint = sign ? (
    <span role="status" className="font-medium text-warn">
      {quality("giveawayWarning", { sign: quality(`evidence.${sign}`) })}
    </span>
  ) : (
    t("optionsHint")
  );
  return (
    <FieldGroup name={`${name}.options`} label={t("options")} hint={hint}>
      <FieldGroup name={`${name}.answer`} label={t("markKey")} hideLabel className="space-y-2">
        {options.map((text, index) => {
          const letter = optionLetter(index);
          return (
            <div key={letter} className="flex items-start gap-1">
              <label className="flex min-h-10 w-12 shrink-0 cursor-pointer items-center gap-2 font-medium">
                <input
                  type="radio"
                  name={`${name}.answer`}
                  aria-label={t("isKey", { letter })}
                  checked={answer === index}
                  onChange={() => onChange({ ...pair, answer: index })}
                  className="size-4"
                />
                {letter}
              </label>
              <TextArea
                name={`${name}.option${letter}`}
                label={t("option", { letter })}
                hideLabel
                rows={1}
                className="flex-1"
                value={text}
                onChange={(event) => onChange({ ...pair, options: options.with(index, event.target.value) })}
              />
              {options.length > 2 && (
                <RemoveButton label={t("removeOption", { letter })} onClick={() => remove(index)} />
              )}
            </div>
          );
        })}
        {options.length < limits.options && (
          <Button
            variant="quiet"
            small
            onClick={(event) => {
              onChange({ ...pair, options: [...options, ""] });
              focusNewRow(event);
            }}
          >
            <Plus aria-hidden />
            {t("addOption")}
          </Button>
        )}
      </FieldGroup>
    </FieldGroup>
  );
}

function References({ name, pair, onChange }: Props): ReactNode {
  const t = useTranslations("pair.form");
  const { reference } = pair;
  return (
    <FieldGroup
      name={`${name}.reference`}
      label={t("references")}
      hint={t("referencesHint")}
      className="space-y-2"
    >
      {reference.map((text, index) => {
        const number = index + 1;
        return (
          <div key={number} className="flex items-start gap-1">
            <TextArea
              name={`${name}.reference${number}`}
              label={t("reference", { number })}
              hideLabel
              className="flex-1"
              value={text}
              onChange={(event) =>
                onChange({ ...pair, reference: reference.with(index, event.target.value) })
              }
            />
            {reference.length > 1 && (
              <RemoveButton
                label={t("removeReference", { number })}
                onClick={() => onChange({ ...pair, reference: reference.toSpliced(index, 1) })}
              />
            )}
          </div>
        );
      })}
      {reference.length < limits.references && (
        <Button
          variant="quiet"
          small
          onClick={(event) => {
            onChange({ ...pair, reference: [...reference, ""] });
            focusNewRow(event);
          }}
        >
          <Plus aria-hidden />
          {t("addReference")}
        </Button>
      )}
    </FieldGroup>
  );
}

export function PairFields(props: Props): ReactNode {
  const t = useTranslations("pair.form");
  const { name, pair, onChange } = props;
  const text = (
    field: "context" | "prompt_for_understanding" | "prompt_for_generation",
    rows: number,
  ): ReactNode => (
    <TextArea
      name={`${name}.${field}`}
      label={t(field)}
      hint={t(`${field}Hint`)}
      rows={rows}
      value={pair[field] ?? ""}
      onChange={(event) => onChange({ ...pair, [field]: event.target.value })}
    />
  );
  return (
    <>
      {text("context", 4)}
      {text("prompt_for_understanding", 1)}
      <Options {...props} />
      {text("prompt_for_generation", 2)}
      <References {...props} />
    </>
  );
}
