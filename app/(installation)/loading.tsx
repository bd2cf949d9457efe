import type { ReactNode } from "react";
import { Loading } from "@/components/ui/loading";

export default function PageLoading(): ReactNode {
  return <Loading />;
}
