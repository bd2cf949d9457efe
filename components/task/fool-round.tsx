"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { Situation } from "@/lib/features/rounds/get-situation";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { readDraft, writeDraft } from "../form/use-draft";
import { Button, LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Loading } from "../ui/loading";
import { FoolSituation } from "./fool-situation";

type Props = { projectId: string; roundId: string; userId: string };

export function FoolRound({ projectId, roundId, userId }: Props): ReactNode {
  const t = useTranslations();
  const { run, error } = useAction();
  const [situation, setSituation] = useState<Situation | null>();

  // The browser remembers the situation, so that a reload comes back to it and to its draft.
  const load = useCallback(
    (after?: string) =>
      run(async () => {
        const placeKey = `fool:${roundId}:${userId}`;
        const at = after ? undefined : (readDraft<string>(placeKey) ?? undefined);
        const next = await api("GET /projects/{projectId}/rounds/{roundId}/situation", {
          projectId,
          roundId,
          at,
          after,
        });
        writeDraft(placeKey, next.situation?.id ?? null);
        setSituation(next.situation);
      }),
    [run, projectId, roundId, userId],
  );
  useEffect(() => void load(), [load]);

  return (
    <>
      <ErrorNotice error={error} />
      {situation === undefined &&
        (error ? <Button onClick={() => load()}>{t("common.tryAgain")}</Button> : <Loading />)}
      {situation === null && (
        <Empty title={t("task.nothingWaiting")} text={t("task.fool.empty")}>
          <LinkButton href={`/projects/${projectId}`}>{t("task.toOverview")}</LinkButton>
        </Empty>
      )}
      {situation && (
        <FoolSituation
          key={situation.id}
          {...{ projectId, roundId, userId, situation }}
          onNext={() => load(situation.id)}
        />
      )}
    </>
  );
}
