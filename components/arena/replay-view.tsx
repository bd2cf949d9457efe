"use client";

import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { boardOf } from "@/lib/domain/avalon/board";
import type { PublicEvent } from "@/lib/domain/avalon/moves";
import type { Replay } from "@/lib/features/arena/get-replay";
import { groupBy } from "@/lib/stats/group-by";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { GameTable } from "./game-table";
import { RulesView, SecretsView } from "./secrets-view";
import { SendButton } from "./send-button";
import { Timeline } from "./timeline";
import { TurnDetails } from "./turn-details";

type Props = { projectId: string; replay: Replay; phenomena: string[]; from?: number };

export function ReplayView({ projectId, replay, phenomena, from }: Props): ReactNode {
  const t = useTranslations("arena.replay");
  const { view, secrets, language } = replay;
  const last = view.history.length;
  // Null follows the game as it goes.
  const [chosen, setChosen] = useState(from ?? null);
  const step = Math.min(chosen ?? last, last);
  const go = (to: number): void => setChosen(to >= last ? null : Math.max(0, to));
  const history = view.history.slice(0, step);
  const board = boardOf(history);
  const own = view.own && {
    ...view.own,
    failed: view.own.failed.filter((quest) => quest < board.quests.length),
  };
  const turnsAt = groupBy(secrets?.turns ?? [], ({ at }) => at);

  const control = (
    name: "first" | "back" | "forward" | "last",
    Icon: typeof ChevronLeft,
    to: number,
  ): ReactNode => (
    <Button small aria-label={t(name)} onClick={() => go(to)}>
      <Icon aria-hidden />
    </Button>
  );
  const more = (at: number, event: PublicEvent): ReactNode => (
    <>
      {turnsAt.get(at)?.map((turn) => (
        <TurnDetails key={turn.id} turn={turn} language={language} />
      ))}
      {event.type === "spoke" && event.text && (
        <div className="-top-2 absolute right-0">
          <SendButton {...{ projectId, at, phenomena }} gameId={replay.id} />
        </div>
      )}
    </>
  );

  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card>
        <div className="space-y-4">
          <GameTable
            setup={view.setup}
            board={board}
            own={own}
            roles={secrets?.roles}
            people={secrets?.people}
          />
          <div className="flex items-center gap-1.5">
            {control("first", ChevronsLeft, 0)}
            {control("back", ChevronLeft, step - 1)}
            <input
              type="range"
              aria-label={t("step")}
              className="h-6 min-w-0 flex-1"
              max={last}
              value={step}
              onChange={({ target }) => go(Number(target.value))}
            />
            {control("forward", ChevronRight, step + 1)}
            {control("last", ChevronsRight, last)}
          </div>
          <p className="text-center text-muted text-xs tabular-nums">{t("stepOf", { step, last })}</p>
          {own && <SecretsView own={own} speaker />}
          <RulesView setup={view.setup} />
        </div>
      </Card>
      <Card>
        <Timeline history={history} language={language} more={more} className="max-h-[70dvh]" />
      </Card>
    </div>
  );
}
