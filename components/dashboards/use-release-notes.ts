import { useTranslations } from "use-intl";
import type { ReleaseRow } from "@/lib/features/releases/summarise-releases";

/** What a report must say about the pairs behind its figures. */
export function useReleaseNotes(release: ReleaseRow | null): string[] {
  const t = useTranslations("dashboards");
  if (!release) return [];
  const { name, pairs, unvalidated, modelWritten } = release;
  return [
    t("release", { name, pairs }),
    ...(unvalidated > 0 ? [t("unvalidated", { count: unvalidated })] : []),
    ...(modelWritten > 0 ? [t("modelWritten", { count: modelWritten })] : []),
  ];
}
