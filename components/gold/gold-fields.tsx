"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { GoldRow } from "@/lib/features/gold/list-gold";
import { SelectField } from "../form/controls";

export type Purpose = Pick<GoldRow, "use" | "kind">;

const uses = ["hidden", "attention", "practice", "qualification"] as const;
const kinds = ["validate", "verify"] as const;

/** Only hidden gold can be for verifying. */
export function PurposeFields({
  purpose,
  onChange,
}: {
  purpose: Purpose;
  onChange: (purpose: Purpose) => void;
}): ReactNode {
  const t = useTranslations("gold");
  return (
    <>
      <SelectField
        name="use"
        label={t("useLabel")}
        choices={uses.map((value) => ({ value, label: t(`use.${value}`) }))}
        value={purpose.use}
        onChange={({ target }) => onChange({ use: target.value as Purpose["use"], kind: "validate" })}
      />
      {purpose.use === "hidden" && (
        <SelectField
          name="kind"
          label={t("kindLabel")}
          choices={kinds.map((value) => ({ value, label: t(`kind.${value}`) }))}
          value={purpose.kind}
          onChange={({ target }) => onChange({ ...purpose, kind: target.value as Purpose["kind"] })}
        />
      )}
    </>
  );
}
