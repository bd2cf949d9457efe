"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import {
  datasetFormats,
  type ExportFormat,
  exportedTables,
  exportFormats,
} from "@/lib/domain/export-formats";
import { useWords } from "../dashboards/use-words";
import { Checkbox, type Choice, SelectField, TextField } from "../form/controls";
import { DownloadButton } from "../form/download-button";
import { Card } from "../ui/card";

type Props = { projectId: string; releases: Choice[]; release?: string; sources: Choice[] };

function Row({
  name,
  text,
  children,
}: {
  name: string;
  text: string;
  children: (label: string) => ReactNode;
}): ReactNode {
  const t = useTranslations("exports");
  return (
    <li className="flex items-center justify-between gap-4 border-t px-4 py-2.5 sm:px-5">
      <div className="min-w-0">
        <p className="written font-medium">{name}</p>
        <p className="text-muted text-xs">{text}</p>
      </div>
      {children(t("downloadOf", { name }))}
    </li>
  );
}

export function ExportForm({ projectId, releases, release, sources }: Props): ReactNode {
  const t = useTranslations();
  const { locale } = useWords();
  const [format, setFormat] = useState<ExportFormat>("csv");
  const [names, setNames] = useState(false);
  const [licence, setLicence] = useState("");
  const [chosen, setChosen] = useState(releases.find(({ value }) => value === release) ?? releases[0]);
  const ofRelease = { projectId, releaseId: chosen?.value ?? "", licence: licence.trim() || undefined };
  const text = <span className="max-sm:sr-only">{t("exports.download")}</span>;
  return (
    <>
      <Card
        title={t("exports.dataset")}
        description={t(chosen ? "exports.datasetText" : "exports.noRelease")}
      >
        {chosen && (
          <div className="space-y-4">
            <div className="grid gap-4 sm:grid-cols-2">
              <SelectField
                name="releaseId"
                label={t("imports.release")}
                choices={releases}
                value={chosen.value}
                onChange={({ target }) => setChosen(releases.find(({ value }) => value === target.value))}
              />
              <TextField
                name="licence"
                label={t("exports.licence")}
                hint={t("exports.licenceHint")}
                value={licence}
                onChange={({ target }) => setLicence(target.value)}
              />
            </div>
            <div className="flex flex-wrap gap-2">
              {datasetFormats.map((each) => (
                <DownloadButton
                  key={each}
                  variant={each === "parquet" ? "primary" : "secondary"}
                  route="GET /projects/{projectId}/releases/{releaseId}/dataset.zip"
                  input={{ ...ofRelease, format: each, locale }}
                >
                  {t("exports.asDataset", { format: t(`exports.formats.${each}`) })}
                </DownloadButton>
              ))}
            </div>
          </div>
        )}
      </Card>
      <Card flush title={t("exports.tablesTitle")}>
        <div className="grid items-end gap-4 p-4 sm:grid-cols-2 sm:px-5">
          <SelectField
            name="format"
            label={t("exports.format")}
            choices={exportFormats.map((value) => ({ value, label: t(`exports.formats.${value}`) }))}
            value={format}
            onChange={({ target }) => setFormat(exportFormats.find((each) => each === target.value) ?? "csv")}
          />
          <Checkbox
            label={t("exports.names")}
            hint={t("exports.namesHint")}
            checked={names}
            onChange={({ target }) => setNames(target.checked)}
          />
        </div>
        <ul>
          {chosen && (
            <Row name={t("exports.ofRelease", { name: chosen.label })} text={t("exports.ofReleaseText")}>
              {(label) => (
                <DownloadButton
                  small
                  label={label}
                  route="GET /projects/{projectId}/releases/{releaseId}/export"
                  input={{ ...ofRelease, format, names }}
                >
                  {text}
                </DownloadButton>
              )}
            </Row>
          )}
          {sources.map(({ value: sourceId, label: name }) => (
            <Row key={sourceId} name={t("exports.ofSource", { name })} text={t("exports.ofSourceText")}>
              {(label) => (
                <DownloadButton
                  small
                  label={label}
                  route="GET /projects/{projectId}/rating-sources/{sourceId}/export"
                  input={{ projectId, sourceId, format, names }}
                >
                  {text}
                </DownloadButton>
              )}
            </Row>
          ))}
          {exportedTables.map((table) => (
            <Row
              key={table}
              name={t(`exports.tables.${table}.name`)}
              text={t(`exports.tables.${table}.text`)}
            >
              {(label) => (
                <DownloadButton
                  small
                  label={label}
                  route="GET /projects/{projectId}/export"
                  input={{ projectId, table, format, names }}
                >
                  {text}
                </DownloadButton>
              )}
            </Row>
          ))}
        </ul>
      </Card>
    </>
  );
}
