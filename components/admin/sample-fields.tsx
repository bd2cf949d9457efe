"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NumberField } from "../form/controls";
import { FormActions, Submit } from "../form/form";

type Props = { size: number; sizeHint: string; scorers: number };

/** How a form that draws anchors ends, whether they are replies or conversations. */
export function SampleFields({ size, sizeHint, scorers }: Props): ReactNode {
  const t = useTranslations();
  return (
    <>
      <NumberField name="size" label={t("anchors.size")} hint={sizeHint} defaultValue={size} />
      <NumberField
        name="overlap"
        label={t("anchors.overlap")}
        hint={t("anchors.overlapHint")}
        defaultValue={Math.min(2, scorers)}
      />
      <NumberField name="seed" label={t("runs.seed")} hint={t("anchors.seedHint")} defaultValue={1} />
      <FormActions>
        <Submit>{t("anchors.draw")}</Submit>
      </FormActions>
    </>
  );
}
