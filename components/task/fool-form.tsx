"use client";

import type { ReactNode, Ref } from "react";
import { useTranslations } from "use-intl";
import type { Situation } from "@/lib/features/rounds/get-situation";
import type { Tries } from "@/lib/features/rounds/tries";
import { api } from "../api/api";
import { TextArea } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { dropDraft, useDraft } from "../form/use-draft";
import { emptyPair, Options, withoutBlanks } from "../pair/pair-fields";
import { Button } from "../ui/button";
import { Kbd } from "../ui/kbd";
import { firstClick } from "./first-click";

export type FoolPlace = { projectId: string; roundId: string; userId: string };

type Props = FoolPlace & {
  situation: Situation;
  ref: Ref<HTMLFormElement>;
  onTried: (tries: Tries) => void;
  onSkip: () => void;
};

/** The text stays in the fields after a miss, since the next try is usually a change to it. */
export function FoolForm({ projectId, roundId, userId, situation, ref, onTried, onSkip }: Props): ReactNode {
  const t = useTranslations("task");
  const { id: situationId, mode, language, triesLeft, ownTriesLeft } = situation;
  const textKey = `fool:${roundId}:${situationId}:${userId}`;
  const optionsKey = `${textKey}:options`;
  const [text, setText] = useDraft(textKey, "");
  const [choices, setChoices] = useDraft(optionsKey, emptyPair([], language));

  async function ask(): Promise<void> {
    const place = { projectId, roundId, situationId };
    const { options, answer } = withoutBlanks(choices);
    const tries = await (mode === "question"
      ? api("POST /projects/{projectId}/rounds/{roundId}/questions", {
          ...place,
          question: { text, options, answer },
        })
      : api("POST /projects/{projectId}/rounds/{roundId}/attempts", { ...place, reply: text }));
    if (tries.triesLeft === 0) for (const key of [textKey, optionsKey]) dropDraft(key);
    onTried(tries);
  }

  const left = [
    t("fool.triesLeft", { count: triesLeft }),
    ...(ownTriesLeft === null ? [] : [t("fool.ownTriesLeft", { count: ownTriesLeft })]),
  ];
  return (
    <Form ref={ref} onSubmit={ask}>
      <TextArea
        name={mode === "question" ? "question.text" : "reply"}
        label={t(`fool.entry.${mode}`)}
        hint={left.join(" ")}
        lang={language}
        rows={mode === "question" ? 2 : 3}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {mode === "question" && <Options name="question" pair={choices} onChange={setChoices} />}
      <FormActions>
        <Submit className="max-sm:flex-1">
          {t("fool.ask")}
          <Kbd>{t("submitKey")}</Kbd>
        </Submit>
        <Button onClick={firstClick(onSkip)}>
          {t("skip")}
          <Kbd>{t("keys.skip.key")}</Kbd>
        </Button>
      </FormActions>
    </Form>
  );
}
