"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, type ButtonLook } from "../ui/button";
import { Sheet } from "../ui/sheet";

type Props = ButtonLook & {
  label: string;
  title?: string;
  /** `done` closes the sheet and shows the page as it now is. */
  children: (done: () => void) => ReactNode;
};

export function SheetButton({ label, title = label, children, ...look }: Props): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  function done(): void {
    setOpen(false);
    router.refresh();
  }
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Sheet holdsForm title={title} open={open} onClose={() => setOpen(false)}>
        {children(done)}
      </Sheet>
    </>
  );
}
