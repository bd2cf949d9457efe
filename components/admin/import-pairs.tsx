"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { PairImport } from "@/lib/features/pairs/import-pairs";
import { api } from "../api/api";
import { Checkbox, SelectField } from "../form/controls";
import { PairView } from "../pair/pair-view";
import { Button, LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Empty } from "../ui/empty";
import { Notice } from "../ui/notice";
import { FileImport } from "./file-import";

export function ImportPairs({ projectId }: { projectId: string }): ReactNode {
  const t = useTranslations("imports.pairs");
  const [accept, setAccept] = useState(false);
  const [imported, setImported] = useState<PairImport | null>(null);

  if (imported) {
    const added = imported.added ?? 0;
    return (
      <Empty
        title={t("added", { count: added })}
        text={t("addedText", { known: imported.read - added, accept: String(accept) })}
      >
        <LinkButton variant="primary" href={`/projects/${projectId}/pairs`}>
          {t("seePairs")}
        </LinkButton>
        <Button onClick={() => setImported(null)}>{t("another")}</Button>
      </Empty>
    );
  }

  const summary = ({
    read,
    understandingOnly,
    generationOnly,
    newPhenomena,
    firstPair,
  }: PairImport): ReactNode => (
    <Card
      title={t("read", { count: read })}
      description={t("halves", {
        both: read - understandingOnly - generationOnly,
        understandingOnly,
        generationOnly,
      })}
    >
      <div className="space-y-4">
        {newPhenomena.length > 0 && (
          <Notice tone="accent">
            {t("newPhenomena", { count: newPhenomena.length, names: newPhenomena.slice(0, 20).join(", ") })}
          </Notice>
        )}
        {firstPair && (
          <div className="space-y-3 rounded-lg border p-4">
            <p className="font-medium">{t("first")}</p>
            <PairView pair={firstPair} />
          </div>
        )}
        <Checkbox
          label={t("accept")}
          hint={t("acceptHint")}
          checked={accept}
          onChange={(event) => setAccept(event.target.checked)}
        />
      </div>
    </Card>
  );

  return (
    <FileImport
      hint={t("hint")}
      initialOptions=""
      options={(from, change) => (
        <SelectField
          name="answersFrom"
          className="max-w-xs"
          label={t("answersFrom")}
          value={from}
          onChange={(event) => change(event.target.value)}
          choices={[
            { value: "", label: t("fromFile") },
            { value: "0", label: t("from", { number: 0 }) },
            { value: "1", label: t("from", { number: 1 }) },
          ]}
        />
      )}
      send={(upload, from) =>
        api("POST /projects/{projectId}/pair-imports", {
          projectId,
          ...upload,
          accept,
          answersFrom: from || undefined,
        })
      }
      summary={summary}
      submitLabel={({ read }) => t("submit", { count: read })}
      onImported={setImported}
    />
  );
}
