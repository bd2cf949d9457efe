"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";

export function NeedsEndpoint(): ReactNode {
  const t = useTranslations("endpoints");
  return (
    <Empty title={t("emptyTitle")} text={t("neededText")}>
      <LinkButton variant="primary" href="/endpoints">
        {t("connect")}
      </LinkButton>
    </Empty>
  );
}
