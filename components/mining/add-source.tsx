"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { limits } from "@/lib/domain/limits";
import type { SourceReport } from "@/lib/features/mining/add-source";
import { ApiFailure, api } from "../api/api";
import { useAction } from "../api/use-action";
import { TextField } from "../form/controls";
import { ErrorNotice } from "../form/error-notice";
import { FileField } from "../form/file-field";
import { useHydrated } from "../form/use-hydrated";
import { ProblemTable } from "../imports/problem-table";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Turns } from "./turns";

type Chosen = { fileName: string; bytes: Uint8Array<ArrayBuffer> };

export function AddSource({ projectId }: { projectId: string }): ReactNode {
  const t = useTranslations("mining.sources");
  const all = useTranslations();
  // What was typed before the script arrived would be lost.
  const hydrated = useHydrated();
  const router = useRouter();
  const { run, pending, error } = useAction();
  const [read, setRead] = useState<{ file: Chosen; report: SourceReport } | null>(null);
  const [about, setAbout] = useState({ credit: "", licence: "" });
  const fields = (["credit", "licence"] as const).map((name) => (
    <TextField
      key={name}
      name={name}
      label={t(name)}
      hint={t(`${name}Hint`)}
      disabled={!hydrated}
      maxLength={limits.nameCharacters}
      value={about[name]}
      onChange={(event) => setAbout({ ...about, [name]: event.target.value })}
    />
  ));
  const send = (file: Chosen, preview: boolean): Promise<SourceReport> =>
    api("POST /projects/{projectId}/mining/sources", { projectId, ...file, ...about, preview });

  async function choose(chosen: File): Promise<void> {
    setRead(null);
    if (chosen.size > limits.fileBytes) {
      throw new ApiFailure({
        code: "tooLarge",
        message: all("files.tooLarge", { limit: limits.fileBytes / 1e6 }),
        fields: [],
      });
    }
    const file = { fileName: chosen.name, bytes: new Uint8Array(await chosen.arrayBuffer()) };
    setRead({ file, report: await send(file, true) });
  }
  async function add(file: Chosen): Promise<void> {
    await send(file, false);
    router.push(`/projects/${projectId}/mining?view=candidates`);
  }

  const { problems = [], problemCount = 0, warnings = [] } = read?.report ?? {};
  const sound = problemCount === 0 && read;
  return (
    <div className="space-y-4">
      <Card>
        <div className="space-y-4">
          <FileField
            label={all("imports.file")}
            hint={t("hint")}
            disabled={pending}
            onChoose={(file) => run(() => choose(file))}
          />
          <div className="grid gap-4 sm:grid-cols-2">{fields}</div>
        </div>
      </Card>
      {pending && !read && <Notice>{all("imports.reading")}</Notice>}
      {problemCount > 0 && (
        <Notice tone="bad">{all("errors.fileHasProblems", { count: problemCount })}</Notice>
      )}
      <ProblemTable title={all("imports.problems")} problems={problems} count={problemCount} />
      <ProblemTable title={all("imports.warnings")} problems={warnings} />
      {sound && (
        <Card
          title={t("read", { turnCount: sound.report.turnCount, foundCount: sound.report.foundCount })}
          description={t("firstTurns")}
        >
          <div className="max-w-2xl">
            <Turns turns={sound.report.firstTurns} />
          </div>
        </Card>
      )}
      <ErrorNotice error={error} />
      {sound && (
        <Button variant="primary" pending={pending} onClick={() => run(() => add(sound.file))}>
          {t("submit")}
        </Button>
      )}
    </div>
  );
}
