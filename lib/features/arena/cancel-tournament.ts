import { defineUseCase } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";
import { findTournament, inTournament } from "./load-game";

export const cancelTournament = defineUseCase({
  permission: "project:manage",
  input: inTournament,
  run: async (_, input): Promise<void> =>
    cancelJob({ kind: "tournament", id: (await findTournament(input)).id }),
});
