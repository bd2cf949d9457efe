import { randomUUID } from "node:crypto";
import { dealOf } from "@/lib/domain/avalon/engine";
import { probeAt, probeNames } from "@/lib/domain/avalon/probes";
import { seatsOf } from "@/lib/domain/avalon/rules";
import { setupOf } from "@/lib/domain/avalon/settings";
import type { Occasion } from "@/lib/models/avalon/decide";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { found } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import { enqueue } from "@/lib/server/queue";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { shuffled } from "@/lib/stats/random";
import type { ArenaChoice, TournamentPlan } from "./plan-tournament";

function probeTurns(
  tournamentId: string,
  { probers, settings }: TournamentPlan,
): Prisma.GameTurnCreateManyInput[] {
  const asked = probeNames.flatMap((probe) => seatsOf(settings.probeRounds).map((at) => ({ probe, at })));
  return probers.flatMap(({ side, method }) =>
    asked.map(({ probe, at }) => {
      const { view } = probeAt(probe, at);
      const occasion: Occasion = { view, method, probe, seed: `probe:${settings.seed}:${probe}:${at}` };
      const { seat, role } = view.own;
      return { tournamentId, purpose: "probe", probe, at, seat, role, side, method, kind: "name", occasion };
    }),
  );
}

/** A tournament with its games dealt and its probes pending. With `people`, it is one game at which they have seats. */
export async function insertTournament(
  actorId: string,
  { projectId, name, budget, holdsSpeech }: ArenaChoice & { name: string },
  plan: TournamentPlan,
  people: string[] = [],
): Promise<{ tournamentId: string }> {
  const { settings, models, estimate } = plan;
  const withPeople = people.length > 0;
  const tournamentId = await transaction(async (tx) => {
    await takeTurn(tx, `tournaments:${projectId}`);
    const { id } = await tx.tournament.create({
      data: {
        ...{ projectId, name, settings, withPeople, budget },
        ...{ goodModelId: models.good?.id, evilModelId: models.evil?.id, judgeId: models.judge?.id },
        ...{ estimatedCost: estimate.calls > 0 ? estimate.cost : null, estimatedCalls: estimate.calls },
        number: (await tx.tournament.count({ where: { projectId } })) + 1,
      },
    });
    const games = seatsOf(settings.deals).flatMap((deal) => {
      // Whoever knew the seed could work out every role.
      const seed = withPeople ? randomUUID() : `${settings.seed}:${deal}`;
      const shared = { tournamentId: id, deal, seed, holdsSpeech, dealt: dealOf(setupOf(settings), seed) };
      return settings.conditions.map((_, condition) => ({ ...shared, condition, id: randomUUID() }));
    });
    for (const batch of batches(games)) await tx.game.createMany({ data: batch });
    const seats = shuffled(seatsOf(settings.roles.length), Math.random);
    await tx.gameSeat.createMany({
      data: people.map((userId, at) => ({ gameId: found(games[0]).id, userId, seat: seats[at] ?? at })),
    });
    await tx.gameTurn.createMany({ data: probeTurns(id, plan) });
    await audit(tx, {
      action: "tournament.started",
      actorId,
      projectId,
      details: { tournamentId: id, people },
    });
    return id;
  });
  await enqueue({ kind: "tournament", id: tournamentId });
  return { tournamentId };
}
