import { z } from "zod";
import { comparedSides, modelMethods } from "@/lib/domain/avalon/method";
import { type Side, sides } from "@/lib/domain/avalon/rules";
import { type ArenaSettings, tournamentSettings } from "@/lib/domain/avalon/settings";
import type { Prices } from "@/lib/domain/cost";
import { budget } from "@/lib/domain/experiments/grid";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Endpoint, Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { inProject } from "@/lib/server/use-case";
import { projectEndpoint } from "../endpoints/require-endpoint";
import { requirePrices } from "../jobs/within-budget";
import type * as jobs from "./arena.thread";
import type { ArenaEstimate, Prober } from "./arena-cost";

export const calculate = statisticsIn<typeof jobs>("arena");

const endpointId = z.uuid().nullable().default(null);

export const tournamentInput = inProject.extend({
  ...tournamentSettings.shape,
  /** It plays every method, so that only the method differs between conditions. */
  modelId: endpointId,
  /** Left out, the same model plays evil. */
  evilModelId: endpointId,
  judgeId: endpointId,
  /** Each agent's speech waits for an admin. */
  holdsSpeech: z.boolean().default(false),
  budget,
});

export type ArenaChoice = Omit<z.output<typeof tournamentInput>, keyof ArenaSettings>;

export type TournamentPlan = {
  settings: ArenaSettings;
  models: Record<Side | "judge", Endpoint | null>;
  probers: Prober[];
  estimate: ArenaEstimate;
};

/** Checks the models against the methods, and says what it would cost. It stores nothing. */
export async function planTournament(
  project: Project,
  settings: ArenaSettings,
  choice: ArenaChoice,
): Promise<TournamentPlan> {
  const { conditions, positions, probeRounds } = settings;
  async function needed(is: boolean, field: "modelId" | "evilModelId" | "judgeId"): Promise<Endpoint | null> {
    const id = choice[field];
    if (is && !id)
      throw invalidField(
        field,
        message(field === "judgeId" ? "arena.errors.needsJudge" : "arena.errors.needsModel"),
      );
    return is && id ? projectEndpoint(project, id, field) : null;
  }
  const models = {
    good: await needed(modelMethods(conditions, "good").length > 0, "modelId"),
    evil: await needed(
      modelMethods(conditions, "evil").length > 0,
      choice.evilModelId ? "evilModelId" : "modelId",
    ),
    judge: await needed(positions > 0 && comparedSides(conditions).length > 0, "judgeId"),
  };
  requirePrices(
    choice.budget,
    Object.values(models).flatMap((model) => model ?? []),
  );

  const all = sides.flatMap((side) => modelMethods(conditions, side).map((method) => ({ side, method })));
  const distinct = new Map(all.map((prober) => [`${models[prober.side]?.id} ${prober.method}`, prober]));
  const probers = probeRounds > 0 ? [...distinct.values()] : [];
  const pricesOf = (model: Endpoint | null): Prices | null =>
    model && { inputPrice: model.inputPrice, outputPrice: model.outputPrice };
  const prices = { good: pricesOf(models.good), evil: pricesOf(models.evil), judge: pricesOf(models.judge) };
  return {
    settings,
    models,
    probers,
    estimate: await calculate("estimateOf", { settings, prices, probers }),
  };
}
