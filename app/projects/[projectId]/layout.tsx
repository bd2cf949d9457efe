import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { AppShell } from "@/components/shell/app-shell";
import { instanceNavigation, projectNavigation } from "@/components/shell/navigation";
import { WithGuidelines } from "@/components/task/project-guidelines";
import { getMe } from "@/lib/features/accounts/get-me";
import { listGuidelines } from "@/lib/features/guidelines/list-guidelines";
import { getProject } from "@/lib/features/projects/get-project";

type Props = { params: Promise<{ projectId: string }>; children: ReactNode };

export default async function ProjectLayout({ params, children }: Props): Promise<ReactNode> {
  const [me, { id, name, simulated, roles }] = await Promise.all([
    load(getMe, {}),
    load(getProject, await params),
  ]);
  const [guidelines] = await load(listGuidelines, { projectId: id });
  return (
    <AppShell
      userName={me.name}
      project={{ name, simulated }}
      groups={[...projectNavigation(id, roles), ...instanceNavigation(me)]}
    >
      <WithGuidelines text={guidelines?.text ?? ""}>{children}</WithGuidelines>
    </AppShell>
  );
}
