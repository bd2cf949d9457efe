import clsx from "clsx";
import { Crown, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Board } from "@/lib/domain/avalon/board";
import { type AvalonRole, type Setup, seatsOf, sideOf } from "@/lib/domain/avalon/rules";
import type { Secrets } from "@/lib/domain/avalon/view";
import { Badge } from "../ui/badge";
import { QuestTrack } from "./quest-track";
import { usePlayers } from "./use-players";

type Props = {
  setup: Setup;
  board: Board;
  own: Secrets | null;
  /** Only when seeing all. */
  roles?: AvalonRole[];
  people?: number[];
};

function Identity({ seat, board, own, roles }: Props & { seat: number }): ReactNode {
  const t = useTranslations("arena");
  const role = (roles ?? board.roles)?.[seat] ?? (own?.seat === seat ? own.role : null);
  if (role) return <Badge tone={sideOf(role) === "good" ? "good" : "bad"}>{t(`roles.${role}`)}</Badge>;
  if (own?.evil.includes(seat)) return <Badge tone="bad">{t("sides.evil")}</Badge>;
  return own?.merlinOrMorgana.includes(seat) && <Badge tone="warn">{t("board.maybeMerlin")}</Badge>;
}

function Seat(props: Props & { seat: number }): ReactNode {
  const [t, players] = [useTranslations("arena.board"), usePlayers()];
  const { seat, board, own, people } = props;
  const [vote, onTeam] = [board.approvals?.[seat], board.team.includes(seat)];
  const Thumb = vote ? ThumbsUp : ThumbsDown;
  const notes = [
    own?.seat === seat && t("you"),
    people?.includes(seat) && t("person"),
    onTeam && t("onTeam"),
  ];
  return (
    <li
      className={clsx(
        "flex min-h-20 min-w-0 max-w-28 flex-1 flex-col items-center justify-center gap-0.5 rounded-lg border py-1.5 max-sm:[&>span]:px-0.5 max-sm:[&>span]:text-[11px]",
        onTeam ? "border-accent bg-accent-soft" : "bg-surface",
        board.speaker === seat && "ring-2 ring-accent",
      )}
    >
      <span className="flex flex-wrap items-center justify-center gap-x-1 font-medium text-[13px] [&_svg]:size-3.5">
        {board.leader === seat && <Crown role="img" aria-label={t("leader")} className="text-warn" />}
        {players.one(seat)}
      </span>
      <Identity {...props} />
      <span className="flex flex-wrap items-center justify-center gap-x-1 text-center text-muted text-xs [&_svg]:size-3.5 [&_svg]:shrink-0">
        {vote !== undefined && (
          <Thumb
            role="img"
            aria-label={t(vote ? "approved" : "disapproved")}
            className={vote ? "text-good" : "text-bad"}
          />
        )}
        {notes.filter(Boolean).join(", ")}
      </span>
    </li>
  );
}

/** The seats go clockwise round the quests. */
export function GameTable(props: Props): ReactNode {
  const t = useTranslations("arena.board");
  const seats = seatsOf(props.setup.roles.length);
  const half = Math.ceil(seats.length / 2);
  const row = (some: number[], className?: string): ReactNode => (
    <ul className={clsx("flex justify-center gap-1", className)}>
      {some.map((seat) => (
        <Seat key={seat} seat={seat} {...props} />
      ))}
    </ul>
  );
  return (
    <section aria-label={t("title")} className="space-y-2">
      {row(seats.slice(0, half))}
      <div className="rounded-full border bg-sunken px-4 py-4">
        <QuestTrack {...props} />
      </div>
      {row(seats.slice(half), "flex-row-reverse")}
    </section>
  );
}
