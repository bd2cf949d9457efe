import { can, type ProjectPermission, type Role } from "@/lib/domain/permissions";
import type { Me } from "@/lib/features/accounts/get-me";
import type { Catalogue } from "@/lib/messages/catalogue";

export type PageName = keyof Catalogue["pages"];
export type NavGroup = {
  name: keyof Catalogue["shell"]["groups"];
  links: { page: PageName; href: string }[];
};

/** Each page's path is its name. */
const projectPages: [NavGroup["name"], [PageName, ProjectPermission][]][] = [
  [
    "work",
    [
      ["overview", "project:view"],
      ["write", "pairs:write"],
      ["refine", "pairs:write"],
      ["validate", "tasks:validate"],
      ["fool", "rounds:play"],
      ["fools", "rounds:play"],
      ["verify", "tasks:verify"],
      ["score", "tasks:anchor"],
      ["adjudicate", "tasks:adjudicate"],
      ["play", "project:view"],
    ],
  ],
  [
    "data",
    [
      ["pairs", "pairs:write"],
      ["templates", "project:manage"],
      ["mining", "project:manage"],
      ["import", "project:manage"],
      ["export", "project:manage"],
    ],
  ],
  [
    "study",
    [
      ["rounds", "project:manage"],
      ["attacker", "project:manage"],
      ["releases", "project:manage"],
      ["runs", "project:manage"],
      ["experiments", "project:manage"],
      ["conversations", "project:manage"],
      ["arena", "project:manage"],
      ["anchors", "project:manage"],
    ],
  ],
  [
    "results",
    [
      ["calibration", "project:manage"],
      ["workshop", "project:manage"],
      ["gap", "project:manage"],
      ["report", "project:manage"],
    ],
  ],
  [
    "crowd",
    [
      ["campaigns", "project:manage"],
      ["quality", "project:manage"],
      ["gold", "gold:write"],
      ["reported", "project:manage"],
    ],
  ],
  [
    "setUp",
    [
      ["guidelines", "project:view"],
      ["rubrics", "rubrics:write"],
      ["members", "project:manage"],
      ["audit", "project:manage"],
      ["settings", "project:manage"],
    ],
  ],
];

export function projectNavigation(projectId: string, roles: Role[]): NavGroup[] {
  const base = `/projects/${projectId}`;
  return projectPages
    .map(([name, pages]) => ({
      name,
      links: pages
        .filter(([, permission]) => can(roles, permission))
        .map(([page]) => ({ page, href: page === "overview" ? base : `${base}/${page}` })),
    }))
    .filter(({ links }) => links.length > 0);
}

export function instanceNavigation({ isOwner, isManager }: Me): NavGroup[] {
  const links: NavGroup["links"] = [{ page: "projects", href: "/" }];
  if (isManager) links.push({ page: "endpoints", href: "/endpoints" });
  if (isOwner) links.push({ page: "accounts", href: "/accounts" }, { page: "activity", href: "/activity" });
  if (isManager) links.push({ page: "api-reference", href: "/api-reference" });
  return [{ name: "installation", links }];
}
