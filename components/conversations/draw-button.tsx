"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ConversationRunRow } from "@/lib/features/conversations/list-conversation-runs";
import { SampleFields } from "../admin/sample-fields";
import { api } from "../api/api";
import { Checkbox, FieldGroup } from "../form/controls";
import { Form, type FormValues } from "../form/form";
import { SheetButton } from "../form/sheet-button";

/** `scorers` is how many people could score: someone alone should not be asked for two scores an anchor. */
type Props = { projectId: string; runs: ConversationRunRow[]; shownId: string; scorers: number };

export function DrawButton({ projectId, runs, shownId, scorers }: Props): ReactNode {
  const t = useTranslations();
  function draw({ all, number }: FormValues): Promise<unknown> {
    const settings = { size: number("size"), overlap: number("overlap"), seed: number("seed") };
    return api("POST /projects/{projectId}/conversation-samples", {
      projectId,
      conversationRunIds: all("conversationRunIds"),
      ...settings,
    });
  }
  return (
    <SheetButton label={t("conversations.sample.new")}>
      {(done) => (
        <Form onSubmit={(values) => draw(values).then(done)}>
          <p className="text-muted">{t("conversations.sample.text")}</p>
          <FieldGroup name="conversationRunIds" label={t("anchors.runs")}>
            {runs.map(({ id, number, target, whole }) => (
              <Checkbox
                key={id}
                name="conversationRunIds"
                value={id}
                label={t("conversations.label", { number, target })}
                hint={t("conversations.sample.whole", { count: whole })}
                defaultChecked={id === shownId}
              />
            ))}
          </FieldGroup>
          <SampleFields size={100} sizeHint={t("conversations.sample.sizeHint")} scorers={scorers} />
        </Form>
      )}
    </SheetButton>
  );
}
