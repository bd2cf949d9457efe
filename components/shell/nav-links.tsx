"use client";

import clsx from "clsx";
import {
  Anchor,
  BookOpen,
  Castle,
  ChartBar,
  Code,
  Contact,
  Crosshair,
  Dices,
  Download,
  Drama,
  FileText,
  Flag,
  Folders,
  Gavel,
  Gem,
  House,
  LayoutTemplate,
  ListChecks,
  type LucideIcon,
  Megaphone,
  MessageCircleMore,
  MessagesSquare,
  Package,
  PenLine,
  Pickaxe,
  Play,
  Plug,
  Quote,
  Ruler,
  Scale,
  ScrollText,
  SearchCheck,
  Settings,
  ShieldCheck,
  Star,
  Swords,
  TestTubes,
  Trophy,
  Upload,
  Users,
  Wrench,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { NavGroup, PageName } from "./navigation";

const icons: Partial<Record<PageName, LucideIcon>> = {
  projects: Folders,
  endpoints: Plug,
  accounts: Contact,
  overview: House,
  write: PenLine,
  refine: Quote,
  validate: ListChecks,
  fool: Drama,
  fools: Trophy,
  verify: SearchCheck,
  score: Star,
  adjudicate: Gavel,
  pairs: MessagesSquare,
  templates: LayoutTemplate,
  rounds: Swords,
  attacker: Crosshair,
  arena: Castle,
  audit: ScrollText,
  activity: ScrollText,
  "api-reference": Code,
  play: Dices,
  conversations: MessageCircleMore,
  mining: Pickaxe,
  releases: Package,
  runs: Play,
  experiments: TestTubes,
  anchors: Anchor,
  import: Upload,
  export: Download,
  calibration: Scale,
  workshop: Wrench,
  gap: ChartBar,
  report: FileText,
  campaigns: Megaphone,
  quality: ShieldCheck,
  gold: Gem,
  reported: Flag,
  guidelines: BookOpen,
  rubrics: Ruler,
  members: Users,
  settings: Settings,
};

export function NavLinks({ groups, onNavigate }: { groups: NavGroup[]; onNavigate?: () => void }): ReactNode {
  const t = useTranslations();
  const path = usePathname();
  const current = groups
    .flatMap(({ links }) => links)
    .findLast(({ href }) => path === href || path.startsWith(`${href}/`));
  return (
    <nav aria-label={t("shell.navigation")} className="space-y-3">
      {groups.map(({ name, links }) => (
        <div key={name}>
          <p className="px-2 pb-1 font-medium text-muted text-xs">{t(`shell.groups.${name}`)}</p>
          {links.map((link) => {
            const Icon = icons[link.page];
            return (
              <Link
                key={link.page}
                href={link.href}
                prefetch={false}
                onClick={onNavigate}
                aria-current={link === current ? "page" : undefined}
                className={clsx(
                  "flex min-h-9 items-center gap-2.5 rounded-md px-2 lg:min-h-7",
                  link === current ? "bg-accent-soft font-medium text-accent" : "hover:bg-sunken",
                )}
              >
                {Icon && (
                  <Icon aria-hidden className={clsx("size-4 shrink-0", link !== current && "text-muted")} />
                )}
                {t(`pages.${link.page}`)}
              </Link>
            );
          })}
        </div>
      ))}
    </nav>
  );
}
