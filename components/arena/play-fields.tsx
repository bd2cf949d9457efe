"use client";

import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { z } from "zod";
import { type AvalonRole, evilCount, rejectionRules, type Side, sideOf } from "@/lib/domain/avalon/rules";
import { gameLanguages, playSettings } from "@/lib/domain/avalon/settings";
import { BudgetField } from "../admin/budget-form";
import { Checkbox, FieldGroup, NumberField, SelectField } from "../form/controls";
import type { FormValues } from "../form/form";
import { useLanguageName } from "../form/use-language-name";

const defaults = playSettings.parse({});
const numbers = ["maxTokens", "thinkingTokens", "temperature", "topP", "retries", "memory"] as const;
const optional = ["percival", "morgana", "mordred", "oberon"] as const;

/** Servants and Minions fill the seats that the chosen roles leave. */
function rolesFor(players: number, chosen: string[]): AvalonRole[] {
  const special: AvalonRole[] = ["merlin", "assassin", ...optional.filter((role) => chosen.includes(role))];
  const missing = (side: Side, wanted: number): number =>
    Math.max(0, wanted - special.filter((role) => sideOf(role) === side).length);
  const minions = Array<AvalonRole>(missing("evil", evilCount(players))).fill("minion");
  return [
    ...special,
    ...minions,
    ...Array<AvalonRole>(Math.max(0, players - special.length - minions.length)).fill("servant"),
  ];
}

export function readPlaySettings({ text, number, all }: FormValues): z.input<typeof playSettings> {
  return {
    roles: rolesFor(number("players"), all("roles")),
    rejections: rejectionRules.find((rule) => rule === text("rejections")),
    language: gameLanguages.find((language) => language === text("language")),
    ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
  };
}

export function RuleFields(): ReactNode {
  const [t, locale, languageName] = [useTranslations("arena"), useLocale(), useLanguageName()];
  const sizes = [5, 6, 7, 8, 9, 10].map((players) => ({
    value: String(players),
    label: t("form.playersOf", { players, evil: evilCount(players) }),
  }));
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <SelectField name="players" label={t("form.players")} defaultValue="6" choices={sizes} />
        <SelectField
          name="language"
          label={t("form.language")}
          defaultValue={locale}
          choices={gameLanguages.map((value) => ({ value, label: languageName(value) }))}
        />
      </div>
      <FieldGroup
        name="roles"
        label={t("form.roles")}
        hint={t("form.rolesHint")}
        className="grid grid-cols-2 gap-x-3"
      >
        {optional.map((role) => (
          <Checkbox
            key={role}
            name="roles"
            value={role}
            label={t(`roles.${role}`)}
            defaultChecked={defaults.roles.includes(role)}
          />
        ))}
      </FieldGroup>
      <SelectField
        name="rejections"
        label={t("form.rejections")}
        choices={rejectionRules.map((value) => ({ value, label: t(`rejections.${value}`) }))}
      />
    </>
  );
}

export function AgentFields(): ReactNode {
  const t = useTranslations();
  const label = (name: (typeof numbers)[number]): string =>
    name === "thinkingTokens" || name === "retries" || name === "memory"
      ? t(`arena.form.${name}`)
      : t(`runs.${name}`);
  return (
    <>
      <div className="grid grid-cols-2 items-end gap-x-3 gap-y-4 sm:grid-cols-3">
        {numbers.map((name) => (
          <NumberField key={name} name={name} step="any" label={label(name)} defaultValue={defaults[name]} />
        ))}
      </div>
      <Checkbox name="holdsSpeech" label={t("arena.held.ask")} hint={t("arena.held.askHint")} />
      <BudgetField />
    </>
  );
}
