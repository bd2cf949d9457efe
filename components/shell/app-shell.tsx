"use client";

import { FlaskConical, LogOut, Menu } from "lucide-react";
import Link from "next/link";
import { signOut } from "next-auth/react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { LanguageSwitch } from "./language-switch";
import { Logo } from "./logo";
import { NavLinks } from "./nav-links";
import type { NavGroup } from "./navigation";

type Props = {
  userName: string;
  project?: { name: string; simulated: boolean };
  groups: NavGroup[];
  children: ReactNode;
};

function AccountLinks({ userName }: { userName: string }): ReactNode {
  const t = useTranslations("shell");
  const leave = (): Promise<void> =>
    signOut({ redirect: false }).then(() => window.location.assign("/sign-in"));
  return (
    <div className="mt-3 flex items-center gap-1 border-t pt-2">
      <Link href="/account" className="min-w-0 flex-1 truncate rounded-md px-2 py-1.5 hover:bg-sunken">
        {userName}
      </Link>
      <Button variant="quiet" small aria-label={t("signOut")} title={t("signOut")} onClick={leave}>
        <LogOut aria-hidden />
      </Button>
    </div>
  );
}

export function AppShell({ userName, project, groups, children }: Props): ReactNode {
  const t = useTranslations("shell");
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <div className="min-h-dvh lg:pl-56">
      <a
        href="#main"
        className="sr-only z-50 rounded-lg bg-surface focus:not-sr-only focus:fixed focus:top-2 focus:left-2 focus:p-3"
      >
        {t("skipToContent")}
      </a>
      <aside
        aria-label={t("menu")}
        className="fixed inset-y-0 left-0 flex w-56 flex-col border-r bg-surface p-3 max-lg:hidden"
      >
        <div className="px-2 pt-1 pb-3">
          <div className="-mr-4 flex items-center justify-between">
            <Logo />
            <LanguageSwitch />
          </div>
          {project && <p className="truncate text-muted">{project.name}</p>}
        </div>
        <div className="-m-1 flex-1 overflow-y-auto p-1">
          <NavLinks groups={groups} />
        </div>
        <AccountLinks userName={userName} />
      </aside>
      <header>
        <div className="flex items-center gap-2 border-b bg-surface px-2 py-1.5 lg:hidden">
          <Button
            variant="quiet"
            className="px-2.5!"
            aria-label={t("menu")}
            onClick={() => setMenuOpen(true)}
          >
            <Menu aria-hidden />
          </Button>
          <Logo />
          {project && <p className="ml-auto min-w-0 truncate pr-2 text-muted">{project.name}</p>}
        </div>
        {project?.simulated && (
          <p className="flex gap-2 bg-warn-soft px-4 py-2 text-[13px] text-warn sm:px-8">
            <FlaskConical aria-hidden className="mt-0.5 size-4 shrink-0" />
            {t("simulated")}
          </p>
        )}
      </header>
      <Sheet
        side="left"
        title={project?.name ?? t("menu")}
        open={menuOpen}
        onClose={() => setMenuOpen(false)}
      >
        <div className="mb-2">
          <LanguageSwitch />
        </div>
        <NavLinks groups={groups} onNavigate={() => setMenuOpen(false)} />
        <AccountLinks userName={userName} />
      </Sheet>
      <main id="main" className="mx-auto max-w-6xl p-4 pb-12 sm:px-8 sm:pt-6">
        {children}
      </main>
    </div>
  );
}
