"use client";

import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Stop } from "@/lib/domain/task";
import { render } from "@/lib/messages/render";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";

export function Stopped({ projectId, stop }: { projectId: string; stop: Stop }): ReactNode {
  const t = useTranslations("task");
  return (
    <Empty title={t("stopped")} text={render(stop.reason, useLocale())}>
      {stop.page !== undefined && (
        <LinkButton variant="primary" href={`/projects/${projectId}${stop.page}`}>
          {t("goOn")}
        </LinkButton>
      )}
    </Empty>
  );
}
