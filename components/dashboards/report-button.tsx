"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { ApiFailure } from "../api/api";
import { useAction } from "../api/use-action";
import { saveFile } from "../charts/save-file";
import { ErrorNotice } from "../form/error-notice";
import { Button } from "../ui/button";

/** A report takes seconds to make, and a plain link would show neither the wait nor a failure. */
export function ReportButton({ href, simulated }: { href: string; simulated: boolean }): ReactNode {
  const t = useTranslations("report");
  const locale = useLocale();
  const { run, pending, error } = useAction();
  async function download(): Promise<void> {
    const response = await fetch(`${href}?locale=${locale}`);
    if (!response.ok) throw new ApiFailure((await response.json()).error);
    saveFile("report.html", simulated, await response.blob());
  }
  return (
    <div className="flex max-w-sm flex-col items-start gap-2">
      <Button variant="primary" pending={pending} onClick={() => run(download)}>
        {!pending && <Download aria-hidden />}
        {t(pending ? "making" : "make")}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
