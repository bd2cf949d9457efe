"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ImportView } from "@/lib/features/imports/get-import";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { useWords } from "../dashboards/use-words";
import { ActionButton } from "../form/action-button";
import { DownloadButton } from "../form/download-button";
import { ErrorNotice } from "../form/error-notice";
import { Button, LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { Said } from "../ui/said";

type Props = { projectId: string; job: ImportView };

function Running({ job: { progress } }: Props): ReactNode {
  const t = useTranslations("imports");
  const { stage = "checking", rows = 0, share = 0, seconds = 0 } = progress ?? {};
  const notes = [
    progress && rows === 0
      ? t("reading")
      : progress
        ? t("progress", { stage, rows, rate: rows / Math.max(seconds, 1) })
        : t("waiting"),
    share > 0.02 && t("left", { seconds: Math.ceil((seconds * (1 - share)) / share) }),
  ];
  return (
    <>
      <Progress
        label={t("status.running")}
        done={Math.round(stage === "checking" ? 40 * share : 40 + 60 * share)}
        total={100}
      />
      <p className="text-muted tabular-nums">{notes.filter(Boolean).join(" · ")}</p>
    </>
  );
}

function ImportGoodRows({ projectId, job: { uploadId, plan } }: Props): ReactNode {
  const t = useTranslations("imports");
  const router = useRouter();
  const { run, pending, error } = useAction();
  if (!uploadId) return null;
  const input = { ...plan, projectId, uploadId, skipBadRows: true };
  async function start(): Promise<void> {
    const { importId } = await api("POST /projects/{projectId}/uploads/{uploadId}/imports", input);
    router.push(`/projects/${projectId}/import?id=${importId}`);
  }
  return (
    <div className="space-y-2">
      <Button small pending={pending} onClick={() => run(start)}>
        {t("importGood")}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}

export function ImportStatus(props: Props): ReactNode {
  const t = useTranslations("imports");
  const { locale } = useWords();
  const { projectId, job } = props;
  const {
    id: importId,
    status,
    report,
    plan: { kind, accept },
  } = job;
  const stored = report?.stored;
  const place = { pairs: "pairs", outputs: "runs", ratings: `calibration?source=${stored?.ids[0]}` }[kind];
  const notes =
    report && stored
      ? [
          kind === "pairs" && stored.added > 0 && t("pairsNow", { accept: String(accept) }),
          report.read > stored.added && t("known", { count: report.read - stored.added }),
          report.badRows > 0 && t("skipped", { count: report.badRows }),
        ].filter(Boolean)
      : [];
  const actions = (
    <>
      {status === "running" && (
        <ActionButton
          small
          route="POST /projects/{projectId}/imports/{importId}/cancel"
          input={{ projectId, importId }}
        >
          {t("cancel")}
        </ActionButton>
      )}
      {report && report.badRows > 0 && status !== "running" && (
        <DownloadButton
          small
          route="GET /projects/{projectId}/imports/{importId}/bad-rows"
          input={{ projectId, importId, locale }}
        >
          {t("badRows")}
        </DownloadButton>
      )}
      {status === "failed" && report && !report.stopped && report.badRows > 0 && report.read > 0 && (
        <ImportGoodRows {...props} />
      )}
      {stored && (
        <LinkButton small href={`/projects/${projectId}/${place}`}>
          {t(`see.${kind}`)}
        </LinkButton>
      )}
    </>
  );
  return (
    <Card
      title={t(`status.${status}`, { kind, count: stored?.added ?? 0 })}
      description={
        <span className="written">{t("of", { fileName: job.fileName, date: job.createdAt })}</span>
      }
      actions={actions}
    >
      {(status === "running" || job.problem || notes.length > 0) && (
        <div className="space-y-2">
          {status === "running" && <Running {...props} />}
          {job.problem && (
            <Notice tone="warn">
              {job.problem.key === "errors.fileHasProblems" ? (
                t("hasProblems", { count: report?.problemCount ?? 0 })
              ) : (
                <Said message={job.problem} />
              )}
            </Notice>
          )}
          {notes.length > 0 && <p className="text-muted">{notes.join(" ")}</p>}
        </div>
      )}
    </Card>
  );
}
