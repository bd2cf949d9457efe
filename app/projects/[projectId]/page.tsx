import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { Checklist, DemoChecklist } from "@/components/admin/checklist";
import { Earnings } from "@/components/participation/earnings";
import { Ending, TakingPart } from "@/components/participation/taking-part";
import { Stopped } from "@/components/task/stopped";
import { LeftBehind } from "@/components/task/unsent-notice";
import { Badge } from "@/components/ui/badge";
import { type LinkCard, LinkCards } from "@/components/ui/link-cards";
import { Page } from "@/components/ui/page";
import { can, type Role } from "@/lib/domain/permissions";
import type { Me } from "@/lib/features/accounts/get-me";
import { getMe } from "@/lib/features/accounts/get-me";
import { listEndpoints } from "@/lib/features/endpoints/list-endpoints";
import { getParticipation } from "@/lib/features/participation/get-participation";
import { getChecklist } from "@/lib/features/projects/get-checklist";
import { getProject } from "@/lib/features/projects/get-project";
import { listProjects } from "@/lib/features/projects/list-projects";
import type { MyWork } from "@/lib/features/tasks/get-my-work";
import { getMyWork } from "@/lib/features/tasks/get-my-work";
import type { Catalogue } from "@/lib/messages/catalogue";

export const generateMetadata = titled("overview");

const taskPages = {
  validate: "validate",
  verify: "verify",
  anchor: "score",
  adjudicate: "adjudicate",
} as const;

async function workCards(base: string, roles: Role[], work: MyWork): Promise<LinkCard[]> {
  const t = await getTranslations("overview.work");
  const card = (
    page: "write" | "revise" | "fool" | (typeof taskPages)[keyof typeof taskPages],
    count: number,
    waiting: number,
    more = false,
  ): LinkCard => ({
    href: `${base}/${page}`,
    title: t(`${page}.title`),
    text: t(`${page}.text`, { count }),
    badge: waiting > 0 && (
      <Badge tone="accent">{t(more ? "waitingMore" : "waiting", { count: waiting })}</Badge>
    ),
  });
  return [
    ...(can(roles, "pairs:write") ? [card("write", work.pairsWritten, 0)] : []),
    ...(work.pairsRejected > 0
      ? [{ ...card("revise", work.pairsRejected, 0), href: `${base}/pairs?status=rejected` }]
      : []),
    ...(can(roles, "rounds:play") ? [card("fool", work.openRounds, 0)] : []),
    ...work.tasks.map(({ kind, done, waiting, more }) => card(taskPages[kind], done, waiting, more)),
  ];
}

export default async function OverviewPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const [me, project, work] = await Promise.all([
    load(getMe, {}),
    load(getProject, input),
    load(getMyWork, input),
  ]);
  const { participation } = await load(getParticipation, input);
  if (participation?.governs && project.roles.every((role) => role === "annotator")) {
    return <TakingPart projectId={project.id} userId={me.id} initial={participation} />;
  }
  const counts = can(project.roles, "project:manage") ? await load(getChecklist, input) : null;
  const t = await getTranslations("overview");
  const base = `/projects/${project.id}`;
  const result = (page: keyof Catalogue["overview"]["results"], count: number, query = ""): LinkCard[] =>
    count > 0
      ? [
          {
            href: `${base}/${page}${query}`,
            title: t(`results.${page}.title`),
            text: t(`results.${page}.text`, { count }),
          },
        ]
      : [];
  const results = counts
    ? [
        ...result("quality", counts.paused, "?state=paused"),
        ...result("reported", counts.reports),
        ...result("calibration", counts.scoredAnchors + counts.ratingSets),
        ...result("gap", counts.finishedRuns),
        ...result("rounds", counts.rounds),
      ]
    : [];

  return (
    <Page title={project.name} description={t(project.simulated ? "demoText" : "text")}>
      <LeftBehind projectId={project.id} userId={me.id} />
      {participation && "completion" in participation.step && <Ending step={participation.step} />}
      {participation && <Earnings participation={participation} />}
      {results.length > 0 && <LinkCards cards={results} />}
      {counts && !project.simulated && (
        <Checklist projectId={project.id} counts={counts} isOwner={me.isOwner} />
      )}
      {counts && project.simulated && <DemoNextSteps me={me} />}
      <h2 className="pt-2 font-semibold text-base">{t("yourWork")}</h2>
      {work.stop ? (
        <Stopped projectId={project.id} stop={work.stop} />
      ) : (
        <LinkCards cards={await workCards(base, project.roles, work)} />
      )}
    </Page>
  );
}

async function DemoNextSteps({ me }: { me: Me }): Promise<ReactNode> {
  if (!me.isManager) return null;
  const [endpoints, projects] = await Promise.all([load(listEndpoints, {}), load(listProjects, {})]);
  const own = projects.find(({ simulated, roles }) => !simulated && can(roles, "project:manage"));
  return <DemoChecklist connected={endpoints.length > 0} ownProjectId={own?.id} isOwner={me.isOwner} />;
}
