import { startAttack } from "@/lib/features/attacker/start-attack";
import type { Model } from "./models";
import type { Lab } from "./people";

/** Starts a round in which the model attacks itself. */
export function attackIds({ admin, projectId }: Lab, { endpointId }: Model, settings = {}) {
  return startAttack(admin, {
    projectId,
    attackerId: endpointId,
    targetId: endpointId,
    drafts: 1,
    ...settings,
  });
}
