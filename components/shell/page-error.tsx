"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "../ui/button";
import { Empty } from "../ui/empty";

export function PageError(): ReactNode {
  const t = useTranslations();
  return (
    <Empty title={t("shell.errorTitle")} text={t("errors.unexpected")}>
      <Button variant="primary" onClick={() => window.location.reload()}>
        {t("common.tryAgain")}
      </Button>
    </Empty>
  );
}
