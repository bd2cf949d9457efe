"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

/** Reloads the page's data while work is under way, one request at a time and only in a visible tab. */
export function AutoRefresh(): null {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();
  useEffect(() => {
    if (refreshing) return;
    const timer = setInterval(() => document.hidden || startRefresh(() => router.refresh()), 1500);
    return () => clearInterval(timer);
  }, [router, refreshing]);
  return null;
}
