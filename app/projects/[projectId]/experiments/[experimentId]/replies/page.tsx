import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { Reply } from "@/components/admin/pair-outputs";
import { StepList } from "@/components/experiments/step-list";
import { SituationView } from "@/components/pair/situation-view";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Pager } from "@/components/ui/pager";
import { getExperiment } from "@/lib/features/experiments/get-experiment";
import { getSideBySide } from "@/lib/features/experiments/get-side-by-side";
import { getProject } from "@/lib/features/projects/get-project";
import { ExperimentPage } from "../experiment-page";

export const generateMetadata = titled("experiments");

export default async function RepliesPage({
  params,
  searchParams,
}: ProjectPageProps<"experimentId">): Promise<ReactNode> {
  const [input, query, t] = await Promise.all([params, searchParams, getTranslations("experiments")]);
  const [{ passScore }, experiment, { pair, arms, page, total }] = await Promise.all([
    load(getProject, input),
    load(getExperiment, input),
    load(getSideBySide, { ...query, ...input }),
  ]);
  return (
    <ExperimentPage experiment={experiment} view="replies">
      <Pager page={page} total={total} size={1} label={t("split")} />
      {pair ? (
        <>
          <Card>
            <SituationView
              context={pair.context}
              task={pair.prompt_for_generation ?? ""}
              language={pair.language}
            />
          </Card>
          <p className="text-muted">{t("privateNote")}</p>
          <div className="grid items-start gap-3 sm:grid-cols-[repeat(auto-fit,minmax(18rem,1fr))]">
            {arms.map(({ runId, system, replies }) => (
              <Card key={runId} title={<span className="written text-sm">{system}</span>}>
                <div className="divide-y">
                  {replies.map((reply) => (
                    <div key={reply.sample} className="space-y-1.5 py-3 first:pt-0 last:pb-0">
                      <Reply reply={reply} language={pair.language} passScore={passScore} />
                      <StepList steps={reply.steps} />
                    </div>
                  ))}
                </div>
              </Card>
            ))}
          </div>
        </>
      ) : (
        <Empty title={t("noPairTitle")} text={t("noPairText", { total })} />
      )}
    </ExperimentPage>
  );
}
