"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { limits } from "@/lib/domain/limits";
import type { FileProblem } from "@/lib/formats/file-problem";
import { ApiFailure } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { useHydrated } from "../form/use-hydrated";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Said } from "../ui/said";
import { Table } from "../ui/table";

type Report = { problems: FileProblem[]; problemCount: number; warnings: FileProblem[] };
export type Upload = { fileName: string; bytes: Uint8Array<ArrayBuffer>; preview: boolean };

type Props<Options, R> = {
  hint: string;
  initialOptions: Options;
  /** The settings that change how the file is read. `change` reads it again. */
  options: (options: Options, change: (options: Options) => void) => ReactNode;
  send: (upload: Upload, options: Options) => Promise<R>;
  summary: (report: R) => ReactNode;
  submitLabel: (report: R) => string;
  onImported: (report: R) => void;
};

function ProblemTable({ title, problems }: { title: string; problems: FileProblem[] }): ReactNode {
  const t = useTranslations("imports");
  if (problems.length === 0) return null;
  return (
    <Card flush title={title}>
      <Table
        label={title}
        rows={problems.map((problem, index) => ({ ...problem, index }))}
        keyOf={({ index }) => String(index)}
        columns={[
          { header: t("row"), cell: ({ row }) => row },
          { header: t("column"), cell: ({ field }) => field },
          { header: t("problem"), className: "min-w-56", cell: ({ message }) => <Said message={message} /> },
        ]}
      />
    </Card>
  );
}

/** Choose a file, see what was read and what is wrong with it, and only then import it. */
export function FileImport<Options, R extends Report>(props: Props<Options, R>): ReactNode {
  const t = useTranslations();
  const { run, pending, error } = useAction();
  const hydrated = useHydrated();
  const [options, setOptions] = useState(props.initialOptions);
  const [file, setFile] = useState<Omit<Upload, "preview"> | null>(null);
  const [report, setReport] = useState<R | null>(null);

  function read(chosen: File): Promise<void> {
    return run(async () => {
      setReport(null);
      setFile(null);
      if (chosen.size > limits.fileBytes) {
        throw new ApiFailure({
          code: "tooLarge",
          message: t("files.tooLarge", { limit: limits.fileBytes / 1e6 }),
          fields: [],
        });
      }
      const upload = { fileName: chosen.name, bytes: new Uint8Array(await chosen.arrayBuffer()) };
      setFile(upload);
      setReport(await props.send({ ...upload, preview: true }, options));
    });
  }

  function change(changed: Options): void {
    setOptions(changed);
    setReport(null);
    if (file) void run(async () => setReport(await props.send({ ...file, preview: true }, changed)));
  }

  return (
    <div className="space-y-4">
      <Card>
        <fieldset disabled={pending || !hydrated} className="min-w-0 space-y-4">
          <label className="block">
            <span className="mb-1 block font-medium">{t("imports.file")}</span>
            <input
              type="file"
              // Emptied first, so that choosing the same file after mending it reads it again.
              onClick={(event) => Object.assign(event.currentTarget, { value: "" })}
              onChange={(event) => event.target.files?.[0] && read(event.target.files[0])}
              className="block w-full rounded-lg border border-edge border-dashed p-4 file:mr-3 file:cursor-pointer file:rounded-lg file:border file:border-line file:bg-sunken file:px-3 file:py-1.5 file:font-medium"
            />
          </label>
          <p className="text-muted">{props.hint}</p>
          {props.options(options, change)}
        </fieldset>
      </Card>
      {pending && !report && <Notice>{t("imports.reading")}</Notice>}
      {report && report.problemCount > 0 && (
        <Notice tone="bad">
          {t("imports.mendFirst", { count: report.problemCount, shown: report.problems.length })}
        </Notice>
      )}
      <ProblemTable title={t("imports.problems")} problems={report?.problems ?? []} />
      <ProblemTable title={t("imports.warnings")} problems={report?.warnings ?? []} />
      {report?.problemCount === 0 && props.summary(report)}
      <ErrorNotice error={error} />
      {file && report?.problemCount === 0 && (
        <Button
          variant="primary"
          pending={pending}
          onClick={() => run(() => props.send({ ...file, preview: false }, options).then(props.onImported))}
        >
          {props.submitLabel(report)}
        </Button>
      )}
    </div>
  );
}
