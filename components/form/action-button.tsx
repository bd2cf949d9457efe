"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import type { Routes } from "@/lib/features/routes";
import { api, type RouteInput } from "../api/api";
import { useAction } from "../api/use-action";
import { Button, type ButtonLook } from "../ui/button";
import { ErrorNotice } from "./error-notice";

type Props<Route extends keyof Routes> = ButtonLook & {
  route: Route;
  input: RouteInput<Route>;
  /** Asked first, for what cannot be undone. */
  confirm?: string;
  children: ReactNode;
};

/** Calls one use case, then shows the page as it now is. */
export function ActionButton<Route extends keyof Routes>({
  route,
  input,
  confirm,
  ...button
}: Props<Route>): ReactNode {
  const router = useRouter();
  const { run, pending, error } = useAction();
  const [refreshing, startRefresh] = useTransition();
  async function act(): Promise<void> {
    if (refreshing || (confirm && !window.confirm(confirm))) return;
    await api(route, input);
    startRefresh(() => router.refresh());
  }
  return (
    <div className="inline-flex max-w-sm flex-col items-start gap-2">
      <Button pending={pending || refreshing} onClick={() => run(act)} {...button} />
      <ErrorNotice error={error} />
    </div>
  );
}
