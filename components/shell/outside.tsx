import type { ReactNode } from "react";
import { Card } from "../ui/card";
import { LanguageSwitch } from "./language-switch";
import { Logo } from "./logo";

/** The frame of pages that need no sign-in. */
export function Outside({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-5 p-4">
      <div className="flex items-center justify-between">
        <Logo />
        <LanguageSwitch />
      </div>
      <Card>
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {text && <p className="mt-1 text-muted">{text}</p>}
        <div className="mt-5 space-y-4">{children}</div>
      </Card>
    </main>
  );
}
