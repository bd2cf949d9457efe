import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { HeldSpeech } from "@/components/arena/held-speech";
import { ReplayView } from "@/components/arena/replay-view";
import { ActionButton } from "@/components/form/action-button";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { seatsOf, sides } from "@/lib/domain/avalon/rules";
import { getReplay } from "@/lib/features/arena/get-replay";
import { listSeats } from "@/lib/features/arena/seats";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { conditionLabel } from "@/lib/figures/arena/arena-parts";
import { load } from "../../../../../_server/load";
import { type ProjectPageProps, titled } from "../../../../../_server/page-props";
import { readerWords } from "../../../../../_server/reader-words";

export const generateMetadata = titled("arena");

export default async function ReplayPage({
  params,
  searchParams,
}: ProjectPageProps<"gameId", { as?: string; step?: string }>): Promise<ReactNode> {
  const [ids, { as = "public", step }, words] = await Promise.all([params, searchParams, readerWords()]);
  const { projectId, gameId } = ids;
  const seats = await load(listSeats, { projectId });
  if (seats.some((seat) => seat.gameId === gameId && seat.state !== "over"))
    redirect(`/projects/${projectId}/play/${gameId}`);
  const [replay, phenomena] = await Promise.all([
    load(getReplay, { ...ids, as }),
    load(listPhenomena, { projectId }),
  ]);
  const { say } = words;
  const { view, live, holdsSpeech, methods } = replay;
  const choices = [
    { value: "public", label: say("arena.replay.public") },
    ...seatsOf(view.setup.roles.length).map((seat) => ({
      value: String(seat),
      label: say("arena.replay.asSeat", { number: seat + 1 }),
    })),
    { value: "all", label: say("arena.replay.all") },
  ];
  const actions = (
    <>
      <LinkButton href={`/projects/${projectId}/arena/${replay.tournamentId}/games`}>
        {say("arena.games.title")}
      </LinkButton>
      {live && sides.some((side) => methods[side] !== "bot") && (
        <ActionButton
          route="PATCH /projects/{projectId}/games/{gameId}"
          input={{ ...ids, holdsSpeech: !holdsSpeech }}
        >
          {say(holdsSpeech ? "arena.held.stop" : "arena.held.ask")}
        </ActionButton>
      )}
    </>
  );
  return (
    <Page
      title={say("arena.replay.title", { name: replay.name, number: replay.deal + 1 })}
      description={conditionLabel(methods, words)}
      actions={actions}
    >
      <div className="flex flex-wrap items-center gap-3">
        <QuerySelect name="as" label={say("arena.replay.watchAs")} value={as} choices={choices} />
        {live && (
          <Badge tone="accent">{say(replay.started ? "arena.replay.live" : "arena.games.toCome")}</Badge>
        )}
      </div>
      {replay.waiting && <HeldSpeech projectId={projectId} replay={replay} />}
      <ReplayView
        projectId={projectId}
        replay={replay}
        phenomena={phenomena.map(({ name }) => name)}
        from={step && /^\d+$/.test(step) ? Number(step) : undefined}
      />
      {live && <AutoRefresh />}
    </Page>
  );
}
