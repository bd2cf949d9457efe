"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import { controlClass } from "../form/controls";
import { Button } from "./button";

/** A link to copy. Unless a `note` says otherwise, it has just been made and will not be shown again. */
export function SecretLink({ url, ...props }: { label: string; url: string; note?: string }): ReactNode {
  return <SecretText {...props} text={new URL(url, window.location.origin).href} />;
}

export function SecretText({ label, text, note }: { label: string; text: string; note?: string }): ReactNode {
  const t = useTranslations("common");
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    // Without HTTPS there is no clipboard to write to, and the selection is the fallback.
    input.current?.select();
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => undefined,
    );
  }

  return (
    <div role="status" className="space-y-2 rounded-lg bg-accent-soft p-3 text-left">
      <p className="font-medium">{label}</p>
      <div className="flex gap-2">
        <input ref={input} readOnly aria-label={label} value={text} className={controlClass} />
        <Button onClick={copy}>
          {copied === text ? <Check aria-hidden /> : <Copy aria-hidden />}
          {t(copied === text ? "copied" : "copy")}
        </Button>
      </div>
      {note !== "" && <p className="text-muted text-xs">{note ?? t("shownOnce")}</p>}
    </div>
  );
}
