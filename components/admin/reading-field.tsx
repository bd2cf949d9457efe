import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { readings } from "@/lib/domain/run-settings";
import { SelectField } from "../form/controls";
import type { FormValues } from "../form/form";

export const readReading = ({ text }: FormValues): (typeof readings)[number] | undefined =>
  readings.find((value) => value === text("answersBy"));

export function ReadingField(): ReactNode {
  const t = useTranslations("runs");
  const choices = readings.map((value) => ({ value, label: t(`readings.${value}`) }));
  return <SelectField name="answersBy" label={t("answersBy")} hint={t("answersByHint")} choices={choices} />;
}
