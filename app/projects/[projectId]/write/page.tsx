import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { WritePair } from "@/components/pair/write-pair";
import { TaskShell } from "@/components/task/task-shell";
import { Empty } from "@/components/ui/empty";
import { can } from "@/lib/domain/permissions";
import { getMe } from "@/lib/features/accounts/get-me";
import { getParticipation } from "@/lib/features/participation/get-participation";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("write");

export default async function WritePage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const [me, { roles }, phenomena] = await Promise.all([
    load(getMe, {}),
    load(getProject, input),
    load(listPhenomena, input),
  ]);
  if (!can(roles, "pairs:write")) notFound();
  const { participation } = await load(getParticipation, input);
  if (!phenomena.some(({ offered }) => offered)) {
    const t = await getTranslations("write");
    return (
      <TaskShell kind="write">
        <Empty title={t("emptyTitle")} text={t("emptyText")} />
      </TaskShell>
    );
  }
  return (
    <WritePair
      projectId={input.projectId}
      userId={me.id}
      phenomena={phenomena}
      briefed={participation?.governs ?? false}
    />
  );
}
