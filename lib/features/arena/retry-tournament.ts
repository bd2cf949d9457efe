import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { newBudget, resumeWithinBudget } from "../jobs/resume-within-budget";
import { deadlineFrom, findTournament, inTournament, settingsOf } from "./load-game";

/** Every game goes on from the call at which it stopped. People get their full time again. */
export const retryTournament = defineUseCase({
  permission: "project:manage",
  input: inTournament.extend({ budget: newBudget }),
  async run(_, input): Promise<void> {
    const tournament = await findTournament(input);
    const { id, status } = tournament;
    const deadline = deadlineFrom(settingsOf(tournament));
    if (status !== "running")
      await db().gameTurn.updateMany({
        where: { tournamentId: id, status: "pending", method: "person" },
        data: { deadline },
      });
    await resumeWithinBudget({ kind: "tournament", id }, tournament, input.budget);
  },
});
