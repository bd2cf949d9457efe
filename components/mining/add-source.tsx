"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { limits } from "@/lib/domain/limits";
import type { SourceReport } from "@/lib/features/mining/add-source";
import { FileImport } from "../admin/file-import";
import { api } from "../api/api";
import { TextField } from "../form/controls";
import { Card } from "../ui/card";
import { Turns } from "./turns";

export function AddSource({ projectId }: { projectId: string }): ReactNode {
  const t = useTranslations("mining.sources");
  const router = useRouter();
  const [about, setAbout] = useState({ credit: "", licence: "" });
  const fields = (["credit", "licence"] as const).map((name) => (
    <TextField
      key={name}
      name={name}
      label={t(name)}
      hint={t(`${name}Hint`)}
      maxLength={limits.nameCharacters}
      value={about[name]}
      onChange={(event) => setAbout({ ...about, [name]: event.target.value })}
    />
  ));
  return (
    <FileImport
      hint={t("hint")}
      initialOptions={null}
      options={() => <div className="grid gap-4 sm:grid-cols-2">{fields}</div>}
      send={(upload) => api("POST /projects/{projectId}/mining/sources", { projectId, ...upload, ...about })}
      summary={({ turnCount, foundCount, firstTurns }: SourceReport) => (
        <Card title={t("read", { turnCount, foundCount })} description={t("firstTurns")}>
          <div className="max-w-2xl">
            <Turns turns={firstTurns} />
          </div>
        </Card>
      )}
      submitLabel={() => t("submit")}
      onImported={() => router.push(`/projects/${projectId}/mining?view=candidates`)}
    />
  );
}
