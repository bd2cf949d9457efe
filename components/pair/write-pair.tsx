"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { PairContent } from "@/lib/domain/pair";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { useDraft } from "../form/use-draft";
import { Notice } from "../ui/notice";
import { PairEditor } from "./pair-editor";
import { emptyPair } from "./pair-fields";
import { useEffort } from "./use-effort";

type Props = { projectId: string; userId: string; phenomena: PhenomenonView[] };

export function WritePair({ projectId, userId, phenomena }: Props): ReactNode {
  const t = useTranslations("write");
  const first = phenomena.filter(({ offered }) => offered).map(({ name }) => name);
  const key = `write:${projectId}:${userId}`;
  const effort = useEffort(key);
  const [draft, setDraft] = useDraft(key, emptyPair(first.slice(0, 1), "en"));
  const [sent, setSent] = useState(0);

  async function send(pair: PairContent): Promise<void> {
    await api("POST /projects/{projectId}/pairs", { projectId, pair, ...effort.read() });
    effort.reset();
    setDraft(emptyPair(pair.phenomenon.slice(0, 1), pair.language));
    setSent(sent + 1);
    window.scrollTo({ top: 0 });
  }

  return (
    <div className="space-y-5" {...effort.watch}>
      {sent > 0 && <Notice tone="good">{t("sent", { count: sent })}</Notice>}
      <PairEditor
        pair={draft}
        phenomena={phenomena}
        submitLabel={t("submit")}
        onChange={setDraft}
        onSubmit={send}
      />
    </div>
  );
}
