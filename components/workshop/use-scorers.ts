import { useTranslations } from "use-intl";
import type { Comparison } from "@/lib/domain/workshop-results";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import type { TrialRow } from "@/lib/features/workshop/summarise-trials";

export function useTrialName(): (trial: TrialRow) => string {
  const t = useTranslations("workshop");
  return ({ kind, number, draftNumber, judge }) =>
    t(kind === "tuning" ? "trials.name" : "untouched.name", { number, draft: draftNumber ?? "", judge });
}

/** Whose scores there are on one side of the split: the original judges', and each finished trial's. */
export function useScorers(
  { judges, trials }: Workshop,
  side: Comparison["side"],
): { id: string; label: string }[] {
  const t = useTranslations("workshop.trials");
  const nameOf = useTrialName();
  return [
    ...judges.map(({ id, name }) => ({ id, label: t("original", { judge: name }) })),
    ...trials
      .filter(({ kind, status }) => kind === side && status === "finished")
      .map((trial) => ({ id: trial.id, label: nameOf(trial) })),
  ];
}
