import { defineUseCase } from "@/lib/server/use-case";
import { describeTournament, type TournamentView } from "./get-tournament";
import { agreementOn, judgedComparisons, type PreferenceAgreement } from "./judge-and-people";
import { findTournament, inTournament } from "./load-game";

export type TournamentAgreement = PreferenceAgreement & { tournament: TournamentView; bar: number };

/** Whether the judge prefers the speeches that linguists do. */
export const getTournamentAgreement = defineUseCase({
  permission: "project:manage",
  input: inTournament,
  async run({ user, project }, input): Promise<TournamentAgreement> {
    const tournament = await describeTournament(await findTournament(input), user.id);
    const agreed = await agreementOn(project, tournament.id, await judgedComparisons(tournament.id));
    return { ...agreed, tournament, bar: project.trustBar };
  },
});
