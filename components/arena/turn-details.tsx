"use client";

import clsx from "clsx";
import { diffArrays } from "diff";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { TurnDetail } from "@/lib/features/arena/get-replay";
import type { Decided } from "@/lib/models/avalon/decide";
import { Part } from "../pair/passage";
import { Badge, tones } from "../ui/badge";
import { usePlayers } from "./use-players";

/** Words, spaces and marks, with each Chinese character a word. */
const pieces = (text: string): string[] => text.match(/\p{Script=Han}|[^\s\p{P}\p{Script=Han}]+|./gsu) ?? [];

function Revision({ draft, speech }: { draft: string; speech: string }): ReactNode {
  const t = useTranslations("arena.behind");
  const changes = diffArrays(pieces(draft), pieces(speech));
  return (
    <p className="written">
      {[...changes.entries()].map(([at, { value, added, removed }]) => {
        const text = value.join("");
        if (!added && !removed) return text;
        const Mark = added ? "ins" : "del";
        return (
          <Mark key={at} className={clsx("rounded-sm", tones[added ? "good" : "bad"])}>
            <span className="sr-only">{t(added ? "added" : "removed")}</span>
            {text}
          </Mark>
        );
      })}
    </p>
  );
}

const steps = ["guesses", "thought", "draft", "secondOrder"] as const;

export function Thoughts({ decided, language }: { decided: Decided; language: string }): ReactNode {
  const t = useTranslations("arena.behind");
  const { draft, action } = decided;
  return (
    <div lang={language} className="space-y-3 rounded-lg border bg-sunken p-3">
      {steps.map(
        (step) =>
          decided[step] && (
            <Part key={step} label={t(step)}>
              <p className="written">{decided[step]}</p>
            </Part>
          ),
      )}
      {draft && action?.kind === "speak" && (
        <Part label={t("revision")}>
          <Revision draft={draft} speech={action.text} />
        </Part>
      )}
      {!steps.some((step) => decided[step]) && <p className="text-muted">{t("nothing")}</p>}
    </div>
  );
}

/** One move as an admin sees it. It is drawn only once opened, since a game has hundreds. */
export function TurnDetails({ turn, language }: { turn: TurnDetail; language: string }): ReactNode {
  const [t, players] = [useTranslations("arena"), usePlayers()];
  const [open, setOpen] = useState(false);
  const { seat, action, decided, defaulted, method } = turn;
  const card = action?.kind === "card" && t(action.fail ? "move.fail" : "move.success");
  if (!decided && !defaulted && !card) return null;
  const summary = (
    <>
      <span className="mr-2">
        {decided ? t("behind.open", { player: players.one(seat), method }) : players.one(seat)}
      </span>
      <span className="inline-flex flex-wrap gap-1">
        {card && <Badge>{card}</Badge>}
        {defaulted && <Badge tone="warn">{t(`defaults.${defaulted}`)}</Badge>}
        {decided?.refused && <Badge tone="warn">{t("columns.refused")}</Badge>}
        {decided?.action && !decided.whole && <Badge tone="warn">{t("behind.cutOff")}</Badge>}
      </span>
    </>
  );
  if (!decided) return <p className="text-muted text-xs">{summary}</p>;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="min-h-6 cursor-pointer py-0.5 text-muted text-xs">{summary}</summary>
      {open && <Thoughts decided={decided} language={language} />}
    </details>
  );
}
