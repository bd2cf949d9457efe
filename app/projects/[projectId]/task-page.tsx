import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import type { ProjectPageProps } from "@/app/_server/page-props";
import { TaskQueue } from "@/components/task/task-queue";
import { can } from "@/lib/domain/permissions";
import type { TaskKind } from "@/lib/domain/task";
import { getMe } from "@/lib/features/accounts/get-me";
import { getProject } from "@/lib/features/projects/get-project";

/** The page for one kind of task. Its HTML holds nothing about any task. */
export async function TaskPage({ kind, params }: ProjectPageProps & { kind: TaskKind }): Promise<ReactNode> {
  const { id, roles } = await load(getProject, await params);
  if (!can(roles, `tasks:${kind}`)) notFound();
  return <TaskQueue projectId={id} userId={(await load(getMe, {})).id} kind={kind} />;
}
