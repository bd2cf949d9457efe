"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Replay } from "@/lib/features/arena/get-replay";
import { ActionButton } from "../form/action-button";
import { Passage } from "../pair/passage";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { TurnDetails } from "./turn-details";
import { usePlayers } from "./use-players";

/** The speech is shown only when seeing all, since the table has not heard it. */
export function HeldSpeech({ projectId, replay }: { projectId: string; replay: Replay }): ReactNode {
  const [t, players] = [useTranslations("arena.held"), usePlayers()];
  const turn = replay.secrets?.turns.find(({ held }) => held);
  const action = turn?.decided?.action;
  if (!turn || action?.kind !== "speak") {
    return (
      <Notice tone="accent">
        <Link className="link" href="?as=all">
          {t("seeAll")}
        </Link>
      </Notice>
    );
  }
  const input = { projectId, gameId: replay.id, at: turn.at };
  const route = "POST /projects/{projectId}/games/{gameId}/approvals";
  const buttons = (
    <>
      <ActionButton small variant="primary" route={route} input={{ ...input, approve: true }}>
        {t("approve")}
      </ActionButton>
      <ActionButton small route={route} input={{ ...input, approve: false }}>
        {t("withhold")}
      </ActionButton>
    </>
  );
  return (
    <Card
      key={turn.id}
      title={t("title", { player: players.one(turn.seat) })}
      actions={buttons}
      className="border-accent"
    >
      <div className="space-y-2">
        <Passage reply text={action.text} language={replay.language} />
        <TurnDetails turn={turn} language={replay.language} />
      </div>
    </Card>
  );
}
