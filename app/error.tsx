"use client";

import type { ReactNode } from "react";
import { PageError } from "@/components/shell/page-error";

export default function PageFailed(): ReactNode {
  return (
    <main className="mx-auto max-w-xl p-4 pt-24">
      <PageError />
    </main>
  );
}
