import { tournamentSettings } from "@/lib/domain/avalon/settings";
import { nameText } from "@/lib/domain/text";
import { defineUseCase } from "@/lib/server/use-case";
import type { ArenaEstimate } from "./arena-cost";
import { insertTournament } from "./insert-tournament";
import { planTournament, tournamentInput } from "./plan-tournament";

/** Refuses whatever starting it would refuse, and calls no model. */
export const estimateTournament = defineUseCase({
  permission: "project:manage",
  input: tournamentInput,
  run: async ({ project }, input): Promise<ArenaEstimate> =>
    (await planTournament(project, tournamentSettings.parse(input), input)).estimate,
});

export const startTournament = defineUseCase({
  permission: "project:manage",
  input: tournamentInput.extend({ name: nameText }),
  run: async ({ user, project }, input): Promise<{ tournamentId: string }> =>
    insertTournament(user.id, input, await planTournament(project, tournamentSettings.parse(input), input)),
});
