"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Stop } from "@/lib/domain/task";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";

export function Stopped({ projectId, stop }: { projectId: string; stop: Stop }): ReactNode {
  const t = useTranslations();
  return (
    <Empty title={t("task.stopped")} text={t(stop.reason.key, stop.reason.values)}>
      {stop.page !== undefined && (
        <LinkButton variant="primary" href={`/projects/${projectId}${stop.page}`}>
          {t("task.goOn")}
        </LinkButton>
      )}
    </Empty>
  );
}
