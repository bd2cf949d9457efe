"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Tabs } from "../ui/tabs";

const paths = { rates: "rounds", hardness: "rounds/hardness" };

export function RoundTabs({
  projectId,
  current,
}: {
  projectId: string;
  current: keyof typeof paths;
}): ReactNode {
  const t = useTranslations("rounds");
  const tabs = (["rates", "hardness"] as const).map((view) => ({
    href: `/projects/${projectId}/${paths[view]}`,
    label: t(`${view}.tab`),
    current: view === current,
  }));
  return <Tabs label={t("views")} tabs={tabs} />;
}
