"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";

export function PageMissing(): ReactNode {
  const t = useTranslations("shell");
  return (
    <Empty title={t("missingTitle")} text={t("missingText")}>
      <LinkButton href="/">{t("toProjects")}</LinkButton>
    </Empty>
  );
}
