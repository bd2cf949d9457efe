"use client";

import { type ReactNode, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import type { Tries } from "@/lib/features/rounds/attempt-rules";
import type { Situation } from "@/lib/features/rounds/get-situation";
import { api } from "../api/api";
import { TextArea } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { dropDraft, useDraft } from "../form/use-draft";
import { Passage } from "../pair/passage";
import { SituationView } from "../pair/situation-view";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Kbd } from "../ui/kbd";
import { Notice } from "../ui/notice";
import { firstClick } from "./first-click";
import { TaskColumns } from "./task-shell";
import { useKeys } from "./use-keys";

const tones = {
  fits: "good",
  unfitting: "warn",
  unreadable: "neutral",
  waiting: "neutral",
  failed: "neutral",
} as const;

type Props = { projectId: string; roundId: string; userId: string; situation: Situation; onNext: () => void };

export function FoolSituation({ projectId, roundId, userId, situation, onNext }: Props): ReactNode {
  const t = useTranslations("task");
  const form = useRef<HTMLFormElement>(null);
  const draftKey = `fool:${roundId}:${situation.id}:${userId}`;
  const [reply, setReply] = useDraft(draftKey, "");
  const [{ attempts, triesLeft }, setTries] = useState<Tries>(situation);
  useKeys({ submit: () => (triesLeft > 0 ? form.current?.requestSubmit() : onNext()), skip: onNext });

  // The text stays in the field after a miss, since the next try is usually a change to it.
  async function tryReply(): Promise<void> {
    const input = { projectId, roundId, situationId: situation.id, reply };
    const tries = await api("POST /projects/{projectId}/rounds/{roundId}/attempts", input);
    setTries(tries);
    if (tries.triesLeft === 0) dropDraft(draftKey);
  }

  return (
    <TaskColumns subject={<SituationView {...situation} />}>
      <div aria-live="polite" className="space-y-3 empty:hidden">
        {attempts.map(({ id, reply: text, verdict }) => (
          <Card key={id}>
            <div className="space-y-2">
              <Passage reply text={text} language={situation.language} />
              <Notice tone={tones[verdict]}>{t(`fool.verdict.${verdict}`)}</Notice>
            </div>
          </Card>
        ))}
      </div>
      {triesLeft > 0 ? (
        <Card>
          <Form ref={form} onSubmit={tryReply}>
            <TextArea
              name="reply"
              label={t("fool.reply")}
              hint={t("fool.triesLeft", { count: triesLeft })}
              lang={situation.language}
              rows={3}
              value={reply}
              onChange={(event) => setReply(event.target.value)}
            />
            <FormActions>
              <Submit>
                {t("fool.ask")}
                <Kbd>{t("submitKey")}</Kbd>
              </Submit>
              <Button onClick={firstClick(onNext)}>
                {t("skip")}
                <Kbd>{t("keys.skip.key")}</Kbd>
              </Button>
            </FormActions>
          </Form>
        </Card>
      ) : (
        <Button variant="primary" onClick={firstClick(onNext)}>
          {t("fool.next")}
          <Kbd>{t("submitKey")}</Kbd>
        </Button>
      )}
    </TaskColumns>
  );
}
