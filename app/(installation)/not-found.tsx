import type { ReactNode } from "react";
import { PageMissing } from "@/components/shell/page-missing";

export default function NotFound(): ReactNode {
  return <PageMissing />;
}
