"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslations } from "use-intl";
import { type Action, useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { Button } from "../ui/button";
import { sendLeftBehind } from "./unsent-answer";

export function UnsentNotice({ error, resend }: Pick<Action, "error"> & { resend: () => void }): ReactNode {
  const t = useTranslations("task");
  if (!error) return null;
  return (
    <div className="space-y-2">
      <ErrorNotice error={{ ...error, message: t("unsent", { cause: error.message }) }} />
      <Button onClick={resend}>{t("resend")}</Button>
    </div>
  );
}

type Props = { projectId: string; userId: string; onSent?: () => Promise<void> };

/** Sends the answers that a task's page could not, and shows nothing unless that fails again. */
export function LeftBehind({ projectId, userId, onSent }: Props): ReactNode {
  const [delivery, router] = [useAction(), useRouter()];
  const send = (): void =>
    void delivery.run(async () => {
      if (await sendLeftBehind(projectId, userId)) await (onSent ?? router.refresh)();
    });
  const start = useEffectEvent(send);
  useEffect(() => start(), []);
  return <UnsentNotice error={delivery.error} resend={send} />;
}
