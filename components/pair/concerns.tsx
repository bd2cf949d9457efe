"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Concern } from "@/lib/domain/task";
import { Notice } from "../ui/notice";
import { Said } from "../ui/said";
import { PairView } from "./pair-view";

export function Concerns({ concerns }: { concerns: Concern[] }): ReactNode {
  const t = useTranslations("quality");
  if (concerns.length === 0) return null;
  return (
    <Notice tone="warn">
      <p className="font-medium">{t("concerns")}</p>
      {concerns.map(({ evidence, original }) => (
        <div key={evidence.key}>
          <Said message={evidence} />
          {original && (
            <details className="mt-1">
              <summary>{t("original")}</summary>
              <div className="mt-2 rounded-lg bg-surface p-3 text-ink">
                <PairView pair={original} />
              </div>
            </details>
          )}
        </div>
      ))}
    </Notice>
  );
}
