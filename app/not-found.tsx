import type { ReactNode } from "react";
import { PageMissing } from "@/components/shell/page-missing";

export default function NotFound(): ReactNode {
  return (
    <main className="mx-auto max-w-xl p-4 pt-24">
      <PageMissing />
    </main>
  );
}
