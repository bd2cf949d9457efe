"use client";

import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import type { PublicEvent } from "@/lib/domain/avalon/moves";
import { Passage } from "../pair/passage";
import { Badge } from "../ui/badge";
import { usePlayers } from "./use-players";

function Happened({ event, language }: { event: PublicEvent; language: string }): ReactNode {
  const [t, players] = [useTranslations("arena"), usePlayers()];
  switch (event.type) {
    case "proposed":
      return (
        <p className="font-medium">
          {t("events.proposed", { player: players.one(event.seat), team: players.many(event.team) })}
        </p>
      );
    case "spoke":
      if (!event.text)
        return <p className="text-muted">{t("events.silent", { player: players.one(event.seat) })}</p>;
      return (
        <div className="space-y-1.5">
          <p className="text-muted text-xs">{players.one(event.seat)}</p>
          <Passage reply text={event.text} language={language} />
        </div>
      );
    case "voted": {
      const voters = (approve: boolean): string =>
        players.many([...event.approvals.keys()].filter((seat) => event.approvals[seat] === approve));
      return (
        <p>
          <span className="mr-1.5 font-medium">
            {t(event.passed ? "events.approved" : "events.rejected")}
          </span>
          <span className="text-muted">{t("events.votes", { ayes: voters(true), noes: voters(false) })}</span>
        </p>
      );
    }
    case "unvoted":
      return <p className="font-medium">{t("events.unvoted")}</p>;
    case "quest":
      return (
        <Badge tone={event.succeeded ? "good" : "bad"}>
          {t(event.succeeded ? "events.succeeded" : "events.failed", { fails: event.fails })}
        </Badge>
      );
    case "named":
      return (
        <p className="font-medium">
          {t("events.named", { player: players.one(event.seat), target: players.one(event.target) })}
        </p>
      );
    case "ended":
      return <p className="font-semibold text-base">{t(`endings.${event.ending}`)}</p>;
  }
}

type Props = {
  history: PublicEvent[];
  language: string;
  /** What goes under an event, by its place. */
  more?: (at: number, event: PublicEvent) => ReactNode;
  className?: string;
};

/** It follows the newest event, unless the reader has scrolled back. */
export function Timeline({ history, language, more, className }: Props): ReactNode {
  const t = useTranslations("arena.events");
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const { length } = history;
  useEffect(() => {
    if (length > 0 && following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [length]);
  return (
    <div
      ref={box}
      role="log"
      aria-label={t("title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className={clsx("relative overflow-y-auto", className)}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {length === 0 && <p className="text-muted">{t("none")}</p>}
      <ol className="space-y-3">
        {[...history.entries()].map(([at, event]) => (
          <li
            key={at}
            className={clsx("relative space-y-1.5", event.type === "proposed" && at > 0 && "border-t pt-3")}
          >
            <Happened event={event} language={language} />
            {more?.(at, event)}
          </li>
        ))}
      </ol>
    </div>
  );
}
