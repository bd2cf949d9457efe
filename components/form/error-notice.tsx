"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ApiError } from "@/lib/domain/api-error";
import { Notice } from "../ui/notice";

export function ErrorNotice({ error }: { error: ApiError | null }): ReactNode {
  const t = useTranslations("common");
  if (!error) return null;
  const details = [...new Set(error.fields.map(({ message }) => message))];
  return (
    <Notice tone="bad">
      <p className="font-medium">{error.message}</p>
      {details.slice(0, 5).map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
      {error.code === "signedOut" && (
        <a href="/sign-in" target="_blank" rel="noopener" className="block underline">
          {t("signInInNewTab")}
        </a>
      )}
    </Notice>
  );
}
