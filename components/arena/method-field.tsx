"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type Method, methodNamed, nameOfMethod } from "@/lib/domain/avalon/method";
import { reconParts } from "@/lib/domain/experiments/strategy";
import { Checkbox, SelectField } from "../form/controls";

type Props = { label: string; value: string; onChange: (name: string) => void };

const players = ["cot", "recon", "bot"] as const;

export function MethodField({ label, value, onChange }: Props): ReactNode {
  const t = useTranslations("arena.method");
  const method = methodNamed(value);
  const box = (name: Exclude<keyof Method, "player">, text: string): ReactNode => (
    <Checkbox
      key={name}
      label={text}
      checked={method[name]}
      onChange={({ target }) => onChange(nameOfMethod({ ...method, [name]: target.checked }))}
    />
  );
  return (
    <div className="min-w-0 space-y-1 max-sm:col-start-1">
      <SelectField
        name="player"
        label={label}
        value={method.player}
        choices={players.map((player) => ({ value: player, label: t(player) }))}
        onChange={({ target }) => onChange(target.value)}
      />
      {method.player !== "bot" && (
        <details>
          <summary className="min-h-6 cursor-pointer break-words py-0.5 text-muted text-xs">
            {t("options", { name: value })}
          </summary>
          {method.player === "recon" && reconParts.map((part) => box(part, t(part)))}
          {box("speech", t("speech"))}
          {box("thought", t("thought"))}
        </details>
      )}
    </div>
  );
}
