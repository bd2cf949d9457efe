"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { serverKinds, servers } from "@/lib/domain/servers";
import type { LocalModel } from "@/lib/features/endpoints/find-local-models";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { EndpointButton } from "./endpoint-form";

export function FindLocalModels(): ReactNode {
  const t = useTranslations("endpoints");
  const { run, pending, error } = useAction();
  const [models, setModels] = useState<LocalModel[] | null>(null);
  const find = (): Promise<void> =>
    run(async () => setModels((await api("POST /local-model-searches", {})).models));
  return (
    <div className="space-y-3">
      <Button small pending={pending} onClick={find}>
        {t("findLocal")}
      </Button>
      <ErrorNotice error={error} />
      {models?.length === 0 && <Notice>{t("noneLocal")}</Notice>}
      {models?.map(({ server, baseUrl, model }) => (
        <div
          key={`${baseUrl} ${model}`}
          className="flex items-center justify-between gap-3 rounded-lg border p-3"
        >
          <div className="min-w-0">
            <p className="written font-medium">{model}</p>
            <p className="text-muted text-xs">{t("foundAt", { server, baseUrl })}</p>
          </div>
          <EndpointButton
            small
            label={t("use")}
            endpoint={{
              baseUrl,
              model,
              concurrency: 1,
              server: serverKinds.find((kind) => servers[kind].label === server),
            }}
          />
        </div>
      ))}
    </div>
  );
}
