"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { ImportPlan } from "@/lib/domain/import-plan";
import type { Mapping } from "@/lib/domain/mapping";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { Checkbox } from "../form/controls";
import { ErrorNotice } from "../form/error-notice";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { FoundCard } from "./found-card";
import { MappingCard } from "./mapping-card";
import { ProblemTable } from "./problem-table";
import { usePreview } from "./use-preview";

export type Purpose = Pick<ImportPlan, "kind" | "scale" | "releaseId" | "judgeId">;

/** The card of columns says what these would. */
const shownInMapping = ["files.guessedColumns", "files.ignoredColumns", "files.otherSheets"];

export function ImportPreview(given: Purpose & { projectId: string; uploadId: string }): ReactNode {
  const t = useTranslations("imports");
  const router = useRouter();
  const start = useAction();
  const [mapping, setMapping] = useState<Mapping>({});
  const [choices, setChoices] = useState({ accept: false, skipBadRows: false });
  const { report, error, current } = usePreview({ ...given, mapping });
  const { kind, projectId } = given;
  if (!report) return error ? <ErrorNotice error={error} /> : <Notice>{t("reading")}</Notice>;

  const { problemCount, read, partial } = report;
  const canSkip = !report.stopped && read > 0;
  const ready = !error && (problemCount === 0 || (canSkip && choices.skipBadRows));
  async function submit(): Promise<void> {
    const { importId } = await api("POST /projects/{projectId}/uploads/{uploadId}/imports", {
      ...given,
      mapping,
      ...choices,
    });
    router.push(`/projects/${projectId}/import?id=${importId}`);
  }
  const checkbox = (choice: keyof typeof choices, name: "accept" | "skip"): ReactNode => (
    <Checkbox
      label={t(name)}
      hint={t(`${name}Hint`)}
      checked={choices[choice]}
      onChange={({ target }) => setChoices({ ...choices, [choice]: target.checked })}
    />
  );
  return (
    <>
      <MappingCard kind={kind} report={report} mapping={mapping} onChange={setMapping} />
      <div aria-busy={!current} className="space-y-4">
        {problemCount > 0 && !ready && (
          <Notice tone="bad">{t("mendFirst", { count: problemCount, canSkip: String(canSkip) })}</Notice>
        )}
        <ProblemTable title={t("problems")} problems={report.problems} count={problemCount} />
        <ProblemTable
          title={t("warnings")}
          problems={report.warnings.filter(({ message }) => !shownInMapping.includes(message.key))}
        />
        <FoundCard report={report} />
        {canSkip && kind === "pairs" && checkbox("accept", "accept")}
        {canSkip && (problemCount > 0 || partial) && checkbox("skipBadRows", "skip")}
        <ErrorNotice error={error ?? start.error} />
        {ready && (
          <Button
            variant="primary"
            disabled={!current}
            pending={start.pending || !current}
            onClick={() => start.run(submit)}
          >
            {partial ? t("submitAll") : t("submit", { kind, count: read })}
          </Button>
        )}
      </div>
    </>
  );
}
