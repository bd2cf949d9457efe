import type { Rating, Scale } from "@/lib/domain/rating";
import { type Agreement, agreement } from "@/lib/stats/agreement";

export function agreementOf({ ratingsJson, scale }: { ratingsJson: string; scale: Scale }): Agreement[] {
  return agreement(JSON.parse(ratingsJson) as Rating[], { scale });
}
