"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { maxExamples } from "@/lib/domain/draft";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import type { TuningReplies, TuningReply } from "@/lib/features/workshop/list-tuning-replies";
import { useDraft } from "../form/use-draft";
import { useHydrated } from "../form/use-hydrated";
import { Card } from "../ui/card";
import { Pager } from "../ui/pager";
import { AddressSelect } from "./address-select";
import { contentOf, DraftEditor, type TypedDraft } from "./draft-editor";
import { TuningReplyItem } from "./tuning-reply";
import { useScorers } from "./use-scorers";
import { workshopAddress } from "./workshop-address";

type Props = { workshop: Workshop; models: ModelChoice[]; replies: TuningReplies; userId: string };

/** The draft beside the replies that it is meant to mend. */
export function DraftBench({ workshop, models, replies, userId }: Props): ReactNode {
  const t = useTranslations("workshop.replies");
  const { sampleId, criterion, current, judges } = workshop;
  const [draft, setDraft] = useDraft<TypedDraft>(`workshop:${sampleId}:${criterion}:${userId}`, {
    ...contentOf(current),
    judgeId: judges[0]?.id ?? "",
  });
  const ready = useHydrated();
  const choices = useScorers(workshop, "tuning").map(({ id, label }) => ({
    label,
    href: workshopAddress(workshop, { view: "draft", trial: id }),
    current: id === replies.scorer.id,
  }));
  function pick({ outputId, context, task, reply, exampleScore: score }: TuningReply): void {
    setDraft({
      ...draft,
      examples: [...draft.examples, { outputId, context, task, reply, score, reason: "" }],
    });
  }

  return (
    <div className="grid items-start gap-5 xl:grid-cols-2">
      {/* What is typed before the page's script has loaded would never reach the draft. */}
      <fieldset disabled={!ready} className="min-w-0">
        <DraftEditor workshop={workshop} models={models} draft={draft} onChange={setDraft} />
      </fieldset>
      <div className="min-w-0 space-y-3 xl:sticky xl:top-4">
        <Card flush title={t("title")} description={t("text")}>
          <div className="border-b p-4 sm:px-5">
            <AddressSelect hideLabel label={t("scorer")} choices={choices} />
          </div>
          {replies.total === 0 && <p className="p-4 text-muted sm:px-5">{t("empty")}</p>}
          <ol
            key={`${replies.scorer.id} ${replies.page}`}
            className="relative max-h-[70vh] divide-y overflow-y-auto"
          >
            {replies.rows.map((row) => (
              <TuningReplyItem
                key={row.outputId}
                row={row}
                used={draft.examples.some(({ outputId }) => outputId === row.outputId)}
                disabled={!ready || draft.examples.length >= maxExamples}
                onUse={() => pick(row)}
              />
            ))}
          </ol>
        </Card>
        <Pager page={replies.page} total={replies.total} />
      </div>
    </div>
  );
}
