import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { AppShell } from "@/components/shell/app-shell";
import { instanceNavigation } from "@/components/shell/navigation";
import { getMe } from "@/lib/features/accounts/get-me";

export default async function InstallationLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const me = await load(getMe, {});
  return (
    <AppShell userName={me.name} groups={instanceNavigation(me)}>
      {children}
    </AppShell>
  );
}
