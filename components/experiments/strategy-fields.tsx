"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { reconParts, type Strategy, type StrategyName, strategy } from "@/lib/domain/experiments/strategy";
import { Checkbox, NumberField, TextArea, TextField } from "../form/controls";
import type { FormValues } from "../form/form";

const [numbers, texts, lists] = [
  ["examples", "rounds", "n", "tries", "thinkingTokens"],
  ["scene", "role", "tone"],
  ["required", "banned"],
] as const;

/** A strategy's options are those of its schema, so a new one needs no form of its own. */
function optionsOf(name: StrategyName): Record<string, unknown> {
  const { shape = {} } = strategy.options.find((option) => option.shape.name.value === name) ?? {};
  const fields = Object.entries<(typeof strategy.options)[0]["shape"]["name"]>(shape);
  return Object.fromEntries(fields.map(([key, field]) => [key, field.safeParse(undefined).data]));
}

/** The server checks it. */
export function readStrategy(
  { text, number, checked }: FormValues,
  at: string,
  name: StrategyName,
): Strategy {
  const lines = (field: string): string[] =>
    text(field)
      .split("\n")
      .flatMap((line) => line.trim() || []);
  const readers = [
    [numbers, number],
    [texts, text],
    [lists, lines],
    [reconParts, checked],
  ] as const;
  const options = optionsOf(name);
  const given = readers.flatMap(([keys, read]) =>
    keys.flatMap((key) => (key in options ? [[key, read(`${at}.${key}`)]] : [])),
  );
  return { ...Object.fromEntries(given), name };
}

export function StrategyFields({ at, name }: { at: string; name: StrategyName }): ReactNode {
  const t = useTranslations("experiments");
  const options = optionsOf(name);
  const own = <Key extends string>(keys: readonly Key[]): Key[] => keys.filter((key) => key in options);
  return (
    <>
      <p className="text-muted text-xs">{t(`about.${name}`)}</p>
      {own(texts).map((key) => (
        <TextField key={key} name={`${at}.${key}`} label={t(`options.${key}`)} />
      ))}
      {own(lists).map((key) => (
        <TextArea key={key} name={`${at}.${key}`} label={t(`options.${key}`)} />
      ))}
      {own(reconParts).map((key) => (
        <Checkbox key={key} name={`${at}.${key}`} label={t(`options.${key}`)} defaultChecked />
      ))}
      {own(numbers).map((key) => (
        <NumberField
          key={key}
          name={`${at}.${key}`}
          label={t(`options.${key}`)}
          defaultValue={Number(options[key])}
        />
      ))}
    </>
  );
}
