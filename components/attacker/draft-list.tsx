"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DraftOutcome } from "@/lib/domain/attack";
import type { DraftRow } from "@/lib/features/attacker/get-attack";
import { useWords } from "../dashboards/use-words";
import { Dialogue } from "../pair/dialogue";
import { Part, Passage } from "../pair/passage";
import { Badge, type Tone } from "../ui/badge";
import { LinkButton } from "../ui/button";
import { Folds } from "../ui/folds";

const tones: Partial<Record<DraftOutcome, Tone>> = {
  confirmed: "good",
  unverified: "accent",
  unreadableDraft: "warn",
  unreadable: "warn",
  repeat: "warn",
  failed: "bad",
  draftFailed: "bad",
};

type Props = { projectId: string; language: string; drafts: DraftRow[] };

export function DraftList({ projectId, language, drafts }: Props): ReactNode {
  const t = useTranslations("attacker");
  const words = useWords();
  const part = (label: string, text: string | null | undefined): ReactNode =>
    text && (
      <Part label={label}>
        <Passage text={text} language={language} />
      </Part>
    );
  const folds = drafts.map(({ number, phenomenon, status, outcome, text, trap, pairId, asked }) => ({
    name: t("draft", { number }),
    badges: (
      <>
        <Badge>{words.name(phenomenon)}</Badge>
        <Badge tone={tones[outcome]}>{t(`outcomes.${outcome}`)}</Badge>
        {status === "cutOff" && <Badge>{t("cutOff")}</Badge>}
      </>
    ),
    body: (
      <>
        {asked && <Dialogue context={asked.context} language={language} />}
        {part(words.say("pair.understanding"), asked?.question)}
        {part(t("key"), asked?.key)}
        {part(t("chosen"), asked?.chosen)}
        {asked ? part(t("trap"), trap) : part(t("wrote"), text)}
        {!asked && !text && <p className="text-muted">{t(`outcomes.${outcome}`)}</p>}
        {pairId && (
          <LinkButton small href={`/projects/${projectId}/pairs/${pairId}`}>
            {t(asked ? "toPair" : "toOriginal")}
          </LinkButton>
        )}
      </>
    ),
  }));
  return <Folds folds={folds} />;
}
