"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Routes } from "@/lib/features/routes";
import type { RouteInput } from "../api/api";
import { download } from "../api/transfer";
import { useAction } from "../api/use-action";
import { Button, type ButtonLook } from "../ui/button";
import { ErrorNotice } from "./error-notice";

type Props<Route extends keyof Routes> = ButtonLook & {
  route: Route;
  input: RouteInput<Route>;
  label?: string;
  children: ReactNode;
};

export function DownloadButton<Route extends keyof Routes>({
  route,
  input,
  label,
  children,
  ...look
}: Props<Route>): ReactNode {
  const { run, pending, error } = useAction();
  return (
    <div className="inline-flex max-w-sm flex-col items-start gap-2">
      <Button
        {...look}
        aria-label={label}
        pending={pending}
        onClick={() => run(() => download(route, input))}
      >
        {!pending && <Download aria-hidden />}
        {children}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
