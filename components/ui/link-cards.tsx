import { ArrowRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

export type LinkCard = { href: string; title: string; text: string; badge?: ReactNode };

export function LinkCards({ cards }: { cards: LinkCard[] }): ReactNode {
  return (
    <ul className="grid gap-3 sm:grid-cols-[repeat(auto-fill,minmax(16rem,1fr))]">
      {cards.map(({ href, title, text, badge }) => (
        <li key={href} className="min-w-0">
          <Link
            href={href}
            prefetch={false}
            className="group block h-full rounded-xl border bg-surface p-4 hover:border-accent"
          >
            <span className="flex items-center gap-2 font-semibold text-[15px]">
              <span className="min-w-0 truncate">{title}</span>
              {badge}
              <ArrowRight
                aria-hidden
                className="ml-auto size-4 shrink-0 text-muted group-hover:text-accent"
              />
            </span>
            <span className="mt-1 block text-muted">{text}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
