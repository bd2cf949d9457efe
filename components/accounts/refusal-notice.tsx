"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Message } from "@/lib/messages/message";
import { Notice } from "../ui/notice";

export function RefusalNotice({ refusal }: { refusal: Message }): ReactNode {
  const t = useTranslations();
  return <Notice tone="bad">{t(refusal.key, refusal.values)}</Notice>;
}
