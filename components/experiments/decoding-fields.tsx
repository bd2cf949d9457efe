"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type DecodingChoice, decodingChoice } from "@/lib/domain/experiments/decoding";
import { NumberField } from "../form/controls";
import type { FormValues } from "../form/form";

type Method = DecodingChoice["method"];

const settings = ["temperature", "topP", "beams"] as const;

function defaultsOf(method: Method): [(typeof settings)[number], number][] {
  const usual: Record<string, unknown> = decodingChoice.parse({ method });
  return settings.flatMap((key) => (key in usual ? [[key, Number(usual[key])]] : []));
}

/** The server checks it. */
export function readDecoding({ number }: FormValues, at: string, method: Method): { method: Method } {
  return { ...Object.fromEntries(defaultsOf(method).map(([key]) => [key, number(`${at}.${key}`)])), method };
}

export function DecodingFields({ at, method }: { at: string; method: Method }): ReactNode {
  const t = useTranslations("experiments");
  const fields = defaultsOf(method);
  if (fields.length === 0) return <p className="text-muted text-xs">{t("fixedDecoding", { method })}</p>;
  return (
    <div className="grid grid-cols-2 gap-3">
      {fields.map(([key, value]) => (
        <NumberField
          key={key}
          name={`${at}.${key}`}
          step="any"
          label={t(`options.${key}`)}
          defaultValue={value}
        />
      ))}
    </div>
  );
}
