"use client";

import { type ReactNode, type Ref, useState } from "react";
import { useTranslations } from "use-intl";
import type { AttemptView } from "@/lib/features/rounds/attempt-rules";
import { api } from "../api/api";
import { TextArea } from "../form/controls";
import { Form, FormActions } from "../form/form";
import { dropDraft, useDraft } from "../form/use-draft";

type Props = {
  projectId: string;
  attempt: AttemptView;
  ref?: Ref<HTMLFormElement>;
  onSaved?: () => unknown;
  /** The buttons. `saved` holds from a save until the next change. */
  children: (saved: boolean) => ReactNode;
};

/** A draft begun beside the verdict is still there on the page of the writer's fools. */
export function ExplanationForm({ projectId, attempt, ref, onSaved, children }: Props): ReactNode {
  const t = useTranslations("task.fool");
  const draftKey = `explanation:${attempt.id}`;
  const [explanation, setExplanation] = useDraft(draftKey, attempt.explanation);
  const [stored, setStored] = useState<string | null>(null);

  async function save(): Promise<void> {
    if (explanation !== (stored ?? attempt.explanation)) {
      const input = { projectId, attemptId: attempt.id, explanation };
      await api("PUT /projects/{projectId}/attempts/{attemptId}/explanation", input);
    }
    dropDraft(draftKey);
    setStored(explanation);
    await onSaved?.();
  }

  return (
    <Form ref={ref} onSubmit={save} className="space-y-3">
      <TextArea
        name="explanation"
        label={t("explanation")}
        hint={t("explanationHint")}
        value={explanation}
        onChange={(event) => setExplanation(event.target.value)}
      />
      <FormActions>{children(stored === explanation)}</FormActions>
    </Form>
  );
}
