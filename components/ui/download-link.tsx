import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "../ui/button";

export function DownloadLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a download href={href} className={buttonClass({ small: true })}>
      <Download aria-hidden />
      {children}
    </a>
  );
}
