import { z } from "zod";
import { methodName } from "@/lib/domain/avalon/method";
import { playSettings } from "@/lib/domain/avalon/settings";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertTournament } from "./insert-tournament";
import { planTournament, tournamentInput } from "./plan-tournament";

const mayPlayIn = (projectId: string): Prisma.UserWhereInput => ({
  simulated: false,
  disabledAt: null,
  memberships: { some: { projectId, removedAt: null } },
});

/** One game with people. All its agents play by one method and one model, so that their manner betrays no side. */
export const openTable = defineUseCase({
  permission: "project:manage",
  input: tournamentInput.pick({ projectId: true, modelId: true, holdsSpeech: true, budget: true }).extend({
    ...playSettings.shape,
    name: nameText,
    userIds: z.array(z.uuid()).min(1).max(10),
    method: methodName.default("bot"),
    turnSeconds: z.int().min(5).max(86_400).default(300),
  }),
  async run({ user, project }, input): Promise<{ tournamentId: string; gameId: string }> {
    const { projectId, roles, turnSeconds, holdsSpeech } = input;
    const people = [...new Set(input.userIds)];
    const members = await db().user.count({
      where: { id: { in: people }, ...mayPlayIn(projectId) },
    });
    if (members < people.length) throw invalidField("userIds", message("arena.errors.notMembers"));
    if (people.length > roles.length)
      throw invalidField("userIds", message("arena.errors.tooManyPeople", { seats: roles.length }));
    if (holdsSpeech && people.includes(user.id))
      throw invalidField("holdsSpeech", message("arena.errors.seatedApprover"));

    const method = people.length === roles.length ? "bot" : input.method;
    const oneGame = {
      conditions: [{ good: method, evil: method }],
      deals: 1,
      seed: 0,
      positions: 0,
      probeRounds: 0,
    };
    const choice = { ...input, evilModelId: null, judgeId: null };
    const plan = await planTournament(
      project,
      { ...playSettings.parse(input), ...oneGame, turnSeconds },
      choice,
    );
    const { tournamentId } = await insertTournament(user.id, choice, plan, people);
    return { tournamentId, gameId: (await db().game.findFirstOrThrow({ where: { tournamentId } })).id };
  },
});

/** Whom an admin can seat. */
export const listPlayers = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<{ id: string; name: string }[]> =>
    db().user.findMany({
      where: mayPlayIn(projectId),
      select: { id: true, name: true },
      orderBy: { name: "asc" },
      take: 2000,
    }),
});
