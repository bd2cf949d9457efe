"use client";

import type { ReactNode } from "react";
import { useLocale } from "use-intl";
import type { Message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";

/** A stored message, in the reader's language. */
export function Said({ message }: { message: Message }): ReactNode {
  return render(message, useLocale());
}
