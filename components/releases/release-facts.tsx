"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ReleaseRow } from "@/lib/features/releases/summarise-releases";
import { useWords } from "../dashboards/use-words";
import { Facts } from "../ui/facts";

const counts = ["pairs", "understanding", "generation", "hard", "unvalidated", "modelWritten"] as const;

export function ReleaseFacts({ release }: { release: ReleaseRow & { hard?: number } }): ReactNode {
  const t = useTranslations("releases");
  const { number } = useWords();
  const facts = counts.flatMap((name): [string, string][] => {
    const count = release[name];
    return count === undefined ? [] : [[t(`counts.${name}`), number(count, "count")]];
  });
  return (
    <>
      <Facts facts={facts} />
      {release.onSample > 0 && (
        <p className="mt-4 text-muted">{t("onSample", { count: release.onSample })}</p>
      )}
      <p className="mt-4 text-muted text-xs">{t("hash")}</p>
      <p className="break-all font-mono text-xs">{release.hash}</p>
    </>
  );
}
