import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { getTranslations } from "@/app/_server/translations";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Card } from "@/components/ui/card";
import { CheckPanel } from "@/components/workshop/check-panel";
import { getJudgeChecks } from "@/lib/features/workshop/get-judge-checks";

type Props = { projectId: string; sampleId: string; criterion: string };

/** Whether a sample's original judge agrees with itself on one criterion, and whether it follows position. */
export async function JudgeChecks({ projectId, sampleId, criterion }: Props): Promise<ReactNode> {
  const place = { projectId, sampleId, criterion };
  const { judges, results, trials } = await load(getJudgeChecks, place);
  const t = await getTranslations("workshop.checks");
  return (
    <Card title={t("title")} description={t("text")}>
      {trials.some(({ status }) => status === "running") && <AutoRefresh />}
      <div className="grid gap-4 md:grid-cols-2">
        {judges.flatMap((judge) =>
          (["askAgain", "bothOrders"] as const).map((kind) => (
            <CheckPanel
              key={`${judge.id} ${kind}`}
              place={place}
              kind={kind}
              judge={judge}
              result={results.find(({ judgeId }) => judgeId === judge.id)}
              newest={trials.find((trial) => trial.kind === kind && trial.judgeId === judge.id)}
            />
          )),
        )}
      </div>
    </Card>
  );
}
