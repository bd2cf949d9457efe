import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

export type Tab = { href: string; label: string; count?: number; current: boolean };

/** With `stay`, the page does not scroll back to its top. */
export function Tabs({ label, tabs, stay }: { label: string; tabs: Tab[]; stay?: boolean }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={!stay}
          aria-current={tab.current ? "page" : undefined}
          className={clsx(
            "rounded-lg px-3 py-1.5 font-medium",
            tab.current ? "bg-accent-soft text-accent" : "text-muted hover:bg-sunken",
          )}
        >
          {tab.label}
          {tab.count !== undefined && <span className="ml-1.5 font-normal tabular-nums">{tab.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
