"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Message } from "@/lib/messages/message";

/** A stored message, in the reader's language. */
export function Said({ message }: { message: Message }): ReactNode {
  return useTranslations()(message.key, message.values);
}
