import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { RefineQueue } from "@/components/mining/refine-queue";
import { miningLanguages } from "@/lib/domain/mining/turn";
import { can } from "@/lib/domain/permissions";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("refine");

export default async function RefinePage({
  params,
  searchParams,
}: ProjectPageProps<never, { language?: string }>): Promise<ReactNode> {
  const [input, query] = await Promise.all([params, searchParams]);
  if (!can((await load(getProject, input)).roles, "pairs:write")) notFound();
  const language = miningLanguages.find((known) => known === query.language);
  return (
    <RefineQueue
      key={language}
      projectId={input.projectId}
      language={language}
      phenomena={await load(listPhenomena, input)}
    />
  );
}
