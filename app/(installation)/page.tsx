import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { NewProject } from "@/components/admin/new-project";
import { Badge } from "@/components/ui/badge";
import { Empty } from "@/components/ui/empty";
import { LinkCards } from "@/components/ui/link-cards";
import { Page } from "@/components/ui/page";
import { getMe } from "@/lib/features/accounts/get-me";
import { listProjects } from "@/lib/features/projects/list-projects";

export const generateMetadata = titled("projects");

export default async function ProjectsPage(): Promise<ReactNode> {
  const [me, projects] = await Promise.all([load(getMe, {}), load(listProjects, {})]);
  const t = await getTranslations("projects");
  const common = await getTranslations("common");
  const cards = projects.map(({ id, name, simulated, roles }) => ({
    href: `/projects/${id}`,
    title: name,
    text: roles.map((role) => common(`roles.${role}`)).join(" · "),
    badge: simulated && <Badge tone="warn">{common("simulated")}</Badge>,
  }));
  return (
    <Page title={t("title")} description={t("text")}>
      {cards.length > 0 && <LinkCards cards={cards} />}
      {me.isManager && <NewProject offerDemo={!projects.some(({ simulated }) => simulated)} />}
      {!me.isManager && cards.length === 0 && <Empty title={t("emptyTitle")} text={t("emptyText")} />}
    </Page>
  );
}
