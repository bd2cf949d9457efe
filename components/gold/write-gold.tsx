"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PairContent } from "@/lib/domain/pair";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { SelectField, TextArea } from "../form/controls";
import { dropDraft, useDraft } from "../form/use-draft";
import { PairEditor } from "../pair/pair-editor";
import { emptyPair } from "../pair/pair-fields";
import { type Purpose, PurposeFields } from "./gold-fields";

type Props = { projectId: string; userId: string; phenomena: PhenomenonView[] };
type Draft = Purpose & { pair: PairContent; good: boolean; explanation: string };

export function WriteGold({ projectId, userId, phenomena }: Props): ReactNode {
  const words = useWords();
  const t = useTranslations("gold");
  const router = useRouter();
  const key = `gold:${projectId}:${userId}`;
  const [draft, setDraft] = useDraft<Draft>(key, {
    pair: emptyPair(
      phenomena.slice(0, 1).map(({ name }) => name),
      words.locale,
    ),
    use: "hidden",
    kind: "validate",
    good: true,
    explanation: "",
  });
  async function add(pair: PairContent): Promise<void> {
    await api("POST /projects/{projectId}/gold", { projectId, ...draft, pair });
    dropDraft(key);
    router.push(`/projects/${projectId}/gold`);
  }
  return (
    <PairEditor
      pair={draft.pair}
      phenomena={phenomena}
      submitLabel={t("save")}
      onChange={(pair) => setDraft({ ...draft, pair })}
      onSubmit={add}
    >
      <hr />
      <PurposeFields purpose={draft} onChange={({ use, kind }) => setDraft({ ...draft, use, kind })} />
      {draft.use !== "attention" && (
        <SelectField
          name="good"
          label={t("verdictLabel")}
          choices={(["good", "bad"] as const).map((value) => ({
            value,
            label: t(`verdict.${draft.kind}.${value}`),
          }))}
          value={draft.good ? "good" : "bad"}
          onChange={({ target }) => setDraft({ ...draft, good: target.value === "good" })}
        />
      )}
      <TextArea
        name="explanation"
        label={t("explanation")}
        hint={t("explanationHint")}
        value={draft.explanation}
        onChange={({ target }) => setDraft({ ...draft, explanation: target.value })}
      />
    </PairEditor>
  );
}
