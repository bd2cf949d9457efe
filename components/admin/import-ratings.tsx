"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { defaultScale, type Scale } from "@/lib/domain/rating";
import { api } from "../api/api";
import { NumberField } from "../form/controls";
import { Card } from "../ui/card";
import { Facts } from "../ui/facts";
import { FileImport } from "./file-import";

export function ImportRatings({ projectId }: { projectId: string }): ReactNode {
  const t = useTranslations("imports.ratings");
  const router = useRouter();
  const scaleFields = (scale: Scale, change: (scale: Scale) => void): ReactNode => (
    <div className="grid max-w-xs grid-cols-2 gap-3">
      {(["min", "max"] as const).map((end) => (
        <NumberField
          key={end}
          name={end}
          label={t(end)}
          defaultValue={scale[end]}
          onBlur={({ target }) =>
            target.valueAsNumber !== scale[end] && change({ ...scale, [end]: target.valueAsNumber })
          }
        />
      ))}
    </div>
  );
  return (
    <FileImport
      hint={t("hint")}
      initialOptions={defaultScale}
      options={scaleFields}
      send={(upload, { min, max }) =>
        api("POST /projects/{projectId}/rating-imports", {
          projectId,
          ...upload,
          scaleMin: min,
          scaleMax: max,
        })
      }
      summary={({ read, criteria, judges, humans }) => (
        <Card title={t("read", { count: read })}>
          <Facts
            facts={[
              [t("criteria"), criteria.join(", ")],
              [t("judges"), judges.join(", ") || t("none")],
              [t("humans"), humans],
            ]}
          />
        </Card>
      )}
      submitLabel={({ read }) => t("submit", { count: read })}
      onImported={({ setId }) => router.push(`/projects/${projectId}/calibration?source=${setId}`)}
    />
  );
}
