"use client";

import * as Dialog from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { buttonClass } from "./button";

type Props = {
  title: string;
  open: boolean;
  onClose: () => void;
  side?: "left" | "right";
  /** A stray click or Escape must not throw away what was typed. */
  holdsForm?: boolean;
  children: ReactNode;
};

export function Sheet({ title, open, onClose, side = "right", holdsForm, children }: Props): ReactNode {
  const t = useTranslations("common");
  const opener = useRef<Element | null>(null);
  const typed = useRef(false);
  function close(): void {
    if (!holdsForm || !typed.current || window.confirm(t("confirmDiscard"))) onClose();
  }
  return (
    <Dialog.Root open={open} onOpenChange={(stays) => stays || close()}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-black/40" />
        <Dialog.Content
          aria-describedby={undefined}
          onInteractOutside={(event) => holdsForm && event.preventDefault()}
          onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
            typed.current = false;
          }}
          onInput={() => {
            typed.current = true;
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          className={clsx(
            "fixed inset-y-0 z-50 flex w-full flex-col bg-surface shadow-xl outline-none",
            side === "left" ? "left-0 max-w-72" : "right-0 max-w-lg",
          )}
        >
          <div className="flex items-center justify-between gap-3 border-b px-5 py-3">
            <Dialog.Title className="min-w-0 truncate font-semibold text-base">{title}</Dialog.Title>
            <Dialog.Close aria-label={t("close")} className={buttonClass({ variant: "quiet", small: true })}>
              <X aria-hidden />
            </Dialog.Close>
          </div>
          <div className="flex-1 overflow-y-auto p-5">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
