"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { boardOf } from "@/lib/domain/avalon/board";
import { sideOf } from "@/lib/domain/avalon/rules";
import type { SeatView } from "@/lib/domain/avalon/view";
import type { SeatState } from "@/lib/features/arena/seats";
import { api } from "../api/api";
import { ErrorNotice } from "../form/error-notice";
import { Form, FormActions, Submit } from "../form/form";
import { Card } from "../ui/card";
import { Empty } from "../ui/empty";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { GameTable } from "./game-table";
import { MoveForm } from "./move-form";
import { RulesView, SecretsView } from "./secrets-view";
import { Timeline } from "./timeline";
import { usePlayers } from "./use-players";
import { useSeat } from "./use-seat";

type Props = { projectId: string; gameId: string; userId: string; first: SeatState };

function Waiting({ view }: { view: SeatView }): ReactNode {
  const [t, players] = [useTranslations("arena"), usePlayers()];
  const last = view.history.at(-1);
  if (last?.type === "ended") {
    const won = (last.ending === "good") === (sideOf(view.own.role) === "good");
    return (
      <Notice tone={won ? "good" : "neutral"}>
        {t("seat.over", { ending: t(`endings.${last.ending}`), won: String(won) })}
      </Notice>
    );
  }
  const speaker = last?.type === "spoke" ? (last.seat + 1) % view.setup.roles.length : view.leader;
  return (
    <Notice>
      {t("seat.waiting", {
        phase: view.phase,
        player: players.one(view.phase === "speak" ? speaker : view.leader),
      })}
    </Notice>
  );
}

export function SeatPage({ first, userId, ...ids }: Props): ReactNode {
  const t = useTranslations("arena.seat");
  const { seat, error, act } = useSeat(ids, first);
  const { name, stage, view, turn, timeouts, language } = seat;
  const notices = (
    <>
      <ErrorNotice error={error} />
      {stage === "stopped" && <Notice tone="warn">{t("stopped")}</Notice>}
      {timeouts > 0 && <Notice tone="warn">{t("timeouts", { count: timeouts })}</Notice>}
    </>
  );

  if (!view) {
    return (
      <Page title={name}>
        {notices}
        <Empty
          title={t(stage === "away" ? "awayTitle" : "lobbyTitle")}
          text={t(stage === "away" ? "awayText" : "lobbyText")}
        >
          {stage === "away" && (
            <Form onSubmit={() => act(api("POST /projects/{projectId}/games/{gameId}/seat", ids))}>
              <FormActions>
                <Submit>{t("sit")}</Submit>
              </FormActions>
            </Form>
          )}
        </Empty>
      </Page>
    );
  }

  const board = boardOf(view.history);
  // Between a quest and the next proposal, the table shows who is to lead.
  const shown =
    view.phase === "propose" ? { ...board, leader: view.leader, team: [], approvals: null } : board;
  return (
    <Page title={name}>
      {notices}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Card>
          <div className="space-y-4">
            <GameTable setup={view.setup} board={shown} own={view.own} />
            <SecretsView own={view.own} />
            <RulesView setup={view.setup} />
          </div>
        </Card>
        <div className="min-w-0 space-y-4">
          <Card>
            <Timeline history={view.history} language={language} className="max-h-[42dvh]" />
          </Card>
          {turn ? (
            <Card
              title={t("yourMove")}
              description={t("timeLeft", {
                minutes: Math.floor(turn.secondsLeft / 60),
                seconds: turn.secondsLeft % 60,
              })}
              className="border-accent"
            >
              <MoveForm
                key={turn.at}
                view={view}
                // The same for every speech, so that words that ran out of time are still there for the next.
                draftKey={`speech:${ids.gameId}:${userId}`}
                send={(action) =>
                  act(api("POST /projects/{projectId}/games/{gameId}/moves", { ...ids, at: turn.at, action }))
                }
              />
            </Card>
          ) : (
            <Waiting view={view} />
          )}
        </div>
      </div>
    </Page>
  );
}
