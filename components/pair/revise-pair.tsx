"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PairContent } from "@/lib/domain/pair";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { dropDraft, useDraft } from "../form/use-draft";
import { PairEditor } from "./pair-editor";

type Props = {
  projectId: string;
  userId: string;
  pairId: string;
  revision: number;
  content: PairContent;
  phenomena: PhenomenonView[];
};

export function RevisePair({ projectId, userId, pairId, revision, content, phenomena }: Props): ReactNode {
  const t = useTranslations("pairs");
  const router = useRouter();
  const draftKey = `revise:${pairId}:${revision}:${userId}`;
  const [draft, setDraft] = useDraft(draftKey, content);

  async function save(pair: PairContent): Promise<void> {
    await api("POST /projects/{projectId}/pairs/{pairId}/revisions", { projectId, pairId, revision, pair });
    dropDraft(draftKey);
    router.push(`/projects/${projectId}/pairs/${pairId}`);
  }

  return (
    <PairEditor
      pair={draft}
      phenomena={phenomena}
      submitLabel={t("saveRevision")}
      onChange={setDraft}
      onSubmit={save}
    />
  );
}
