import { addSource } from "@/lib/features/mining/add-source";
import { claimCandidate } from "@/lib/features/mining/claim-candidate";
import { listCandidates } from "@/lib/features/mining/list-candidates";
import { startScreening } from "@/lib/features/mining/start-screening";
import type { Lab, Person } from "./people";

export const provenance = { credit: "Model-written chats", licence: "CC0 1.0" };

/** Each exchange is a conversation of its own. */
export function mine({ projectId, admin }: Lab, exchanges = [["Is it far?", "Bring boots."]], changes = {}) {
  const lines = exchanges.map(([customer, agent]) => JSON.stringify({ customer, agent }));
  const file = { fileName: "chats.jsonl", bytes: Buffer.from(lines.join("\n")) };
  return addSource(admin, { projectId, ...file, ...provenance, ...changes });
}

/** An id of each thing that the mining routes name. */
export async function minedIds(lab: Lab, person: Person, { endpointId }: { endpointId: string }) {
  const { sourceId } = await mine(lab);
  return {
    sourceId,
    candidateId: (await listCandidates(lab.admin, lab)).rows[0].id,
    refinementId: (await claimCandidate(person, lab)).task.refinementId,
    ...(await startScreening(lab.admin, { ...lab, endpointId })),
    decision: "accepted",
    as: "skipped",
  };
}
