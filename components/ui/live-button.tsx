"use client";
import type { ComponentProps, ReactNode } from "react";
import { useHydrated } from "../form/use-hydrated";

/** Until its script has come, a press would be lost, so it takes none. It does not dim for so short a time. */
export function LiveButton({ disabled, ...props }: ComponentProps<"button">): ReactNode {
  const waking = !useHydrated() && !disabled;
  return <button type="button" disabled={disabled || waking} data-waking={waking || undefined} {...props} />;
}
