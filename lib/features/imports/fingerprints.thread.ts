import type { PairContent } from "@/lib/domain/pair";
import { fingerprintOf } from "@/lib/domain/quality/near-duplicate";

/** From the JSON text of some revisions to that of their fingerprints. */
export default function fingerprints(json: string): string {
  const revisions: (PairContent & { id: string })[] = JSON.parse(json);
  return JSON.stringify(
    revisions.map((revision) => ({ id: revision.id, fingerprint: fingerprintOf(revision) })),
  );
}
