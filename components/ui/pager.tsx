"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pageSize } from "@/lib/domain/paging";
import { LinkButton } from "./button";

type Props = { page: number; total: number; size?: number; label?: string };

export function Pager({ page, total, size = pageSize, label }: Props): ReactNode {
  const t = useTranslations("common");
  const query = Object.fromEntries(useSearchParams());
  const pages = Math.max(1, Math.ceil(total / size));
  if (pages === 1 && page === 1) return null;
  return (
    <nav aria-label={label ?? t("pages")} className="flex items-center justify-between gap-3">
      <p className="text-muted">{t("pageOf", { page, pages })}</p>
      <div className="flex gap-2">
        {page > 1 && (
          <LinkButton small href={{ query: { ...query, page: Math.min(page - 1, pages) } }}>
            {t("previous")}
          </LinkButton>
        )}
        {page < pages && (
          <LinkButton small href={{ query: { ...query, page: page + 1 } }}>
            {t("next")}
          </LinkButton>
        )}
      </div>
    </nav>
  );
}
