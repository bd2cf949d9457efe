"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { ImportKind } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import { defaultScale } from "@/lib/domain/rating";
import { ApiFailure } from "../api/api";
import { upload } from "../api/transfer";
import { useAction } from "../api/use-action";
import { type Choice, NumberField, SelectField } from "../form/controls";
import { ErrorNotice } from "../form/error-notice";
import { FileField } from "../form/file-field";
import { Card } from "../ui/card";
import { Progress } from "../ui/progress";
import { ImportPreview, type Purpose } from "./import-preview";

type Props = { projectId: string; kind: ImportKind; releases: Choice[]; judges: Choice[] };

/** Choose a file, see what was read and what is wrong with it, and only then import it. */
export function ImportForm({ projectId, kind, releases, judges }: Props): ReactNode {
  const t = useTranslations();
  const { run, pending, error } = useAction();
  const [purpose, setPurpose] = useState<Purpose>({
    kind,
    scale: defaultScale,
    releaseId: releases[0]?.value,
  });
  const [uploadId, setUploadId] = useState<string | null>(null);
  const [sent, setSent] = useState(0);

  async function send(file: File): Promise<void> {
    setUploadId(null);
    setSent(0);
    if (file.size > limits.streamedBytes) {
      throw new ApiFailure({
        code: "tooLarge",
        message: t("files.tooLarge", { limit: limits.streamedBytes / 1e6 }),
        fields: [],
      });
    }
    setUploadId((await upload(projectId, file, setSent)).uploadId);
  }

  return (
    <div className="space-y-4">
      <Card>
        <div className="space-y-4">
          {kind === "outputs" && (
            <div className="grid gap-4 sm:grid-cols-2">
              <SelectField
                name="releaseId"
                label={t("imports.release")}
                choices={releases}
                onChange={({ target }) => setPurpose({ ...purpose, releaseId: target.value })}
              />
              <SelectField
                name="judgeId"
                label={t("imports.judge")}
                choices={[{ value: "", label: t("imports.noJudge") }, ...judges]}
                onChange={({ target }) => setPurpose({ ...purpose, judgeId: target.value || undefined })}
              />
            </div>
          )}
          <FileField
            label={t("imports.file")}
            hint={`${t(`imports.hint.${kind}`)} ${t("imports.formats")}`}
            disabled={pending}
            onChoose={(file) => run(() => send(file))}
          />
          {kind === "ratings" && (
            <div className="grid max-w-xs grid-cols-2 gap-3">
              {(["min", "max"] as const).map((end) => (
                <NumberField
                  key={end}
                  name={end}
                  label={t(`imports.${end}`)}
                  defaultValue={defaultScale[end]}
                  onChange={({ target }) =>
                    setPurpose({ ...purpose, scale: { ...purpose.scale, [end]: target.valueAsNumber } })
                  }
                />
              ))}
            </div>
          )}
          {pending && <Progress label={t("imports.sending")} done={Math.round(sent * 100)} total={100} />}
        </div>
      </Card>
      <ErrorNotice error={error} />
      {uploadId && <ImportPreview key={uploadId} projectId={projectId} uploadId={uploadId} {...purpose} />}
    </div>
  );
}
