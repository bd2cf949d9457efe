"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { PairContent } from "@/lib/domain/pair";
import type { Asked } from "@/lib/features/participation/ask-brief";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { useWords } from "../dashboards/use-words";
import { ErrorNotice } from "../form/error-notice";
import { useDraft } from "../form/use-draft";
import { useLanguageName } from "../form/use-language-name";
import { focusForTyping } from "../task/focus-for-typing";
import { Stopped } from "../task/stopped";
import { TaskShell } from "../task/task-shell";
import { Button } from "../ui/button";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { PairEditor } from "./pair-editor";
import { emptyPair } from "./pair-fields";
import { useEffort } from "./use-effort";

/** `briefed` is for someone in a campaign, who writes what they are asked for. */
type Props = { projectId: string; userId: string; phenomena: PhenomenonView[]; briefed: boolean };

/** A brief lapses after 45 minutes without this. */
const renewEveryMs = 10 * 60_000;

export function WritePair({ projectId, userId, phenomena, briefed }: Props): ReactNode {
  const words = useWords();
  const t = useTranslations();
  const nameOf = useLanguageName();
  const first = phenomena.filter(({ offered }) => offered).map(({ name }) => name);
  const key = `write:${projectId}:${userId}`;
  const effort = useEffort(key);
  const [draft, setDraft] = useDraft(key, emptyPair(first.slice(0, 1), words.locale));
  const [sent, setSent] = useState(0);
  const [asked, setAsked] = useState<Asked | null>(null);
  const { run, pending, error } = useAction();

  const ask = useCallback(
    (another = false) =>
      run(() => api("POST /projects/{projectId}/briefs", { projectId, another }).then(setAsked)),
    [run, projectId],
  );
  useEffect(() => {
    if (briefed) void ask();
  }, [ask, briefed]);

  const [renewedAt, setRenewedAt] = useState(Date.now);
  function change(pair: PairContent): void {
    setDraft(pair);
    if (!briefed || Date.now() - renewedAt < renewEveryMs) return;
    setRenewedAt(Date.now());
    // A stop must not take the form away in mid-sentence, so the answer is not shown.
    api("POST /projects/{projectId}/briefs", { projectId }).catch(() => undefined);
  }

  async function send(pair: PairContent): Promise<void> {
    await api("POST /projects/{projectId}/pairs", { projectId, pair, ...effort.read() });
    effort.reset();
    setDraft(emptyPair(pair.phenomenon.slice(0, 1), pair.language));
    setSent(sent + 1);
    window.scrollTo({ top: 0 });
    focusForTyping(document.querySelector<HTMLElement>('[name="pair.context"]'));
    if (briefed) await ask();
  }

  const brief = asked?.brief;
  const [main = "", ...others] = draft.phenomenon;
  const pair = brief
    ? { ...draft, language: brief.language, phenomenon: [...new Set([brief.phenomenon ?? main, ...others])] }
    : draft;
  if (asked?.stop) {
    return (
      <TaskShell kind="write">
        <Stopped projectId={projectId} stop={asked.stop} />
      </TaskShell>
    );
  }
  return (
    <TaskShell kind="write" progress={brief ? { done: brief.done, waiting: brief.left } : undefined}>
      <div className="space-y-5" {...effort.watch}>
        {sent > 0 && <Notice tone="good">{t("write.sent", { count: sent })}</Notice>}
        <ErrorNotice error={error} />
        {brief && (
          <div className="flex flex-wrap items-center justify-between gap-3 rounded-xl bg-accent-soft p-4">
            <p className="font-medium text-[15px]">
              {t("participation.brief", {
                ...brief,
                phenomenon: words.name(brief.phenomenon ?? "none"),
                language: nameOf(brief.language),
              })}
            </p>
            <Button small pending={pending} onClick={() => ask(true)}>
              {t("participation.another")}
            </Button>
          </div>
        )}
        {briefed && !asked && !error ? (
          <Loading />
        ) : (
          <PairEditor
            pair={pair}
            phenomena={phenomena}
            fixed={brief ?? undefined}
            submitLabel={t("write.submit")}
            onChange={change}
            onSubmit={send}
          />
        )}
      </div>
    </TaskShell>
  );
}
