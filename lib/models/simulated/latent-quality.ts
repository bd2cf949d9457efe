import { seededRandom } from "@/lib/stats/random";
import { type Grade, gradeOf } from "./starter-replies";

type Centres = Record<Grade, number>;

const usual: Centres = { reference: 4.45, middling: 3.1, unfitting: 1.5 };

/** A reply that misses the point may still be civil and brief; a laboured one is above all wordy. */
const centres = new Map<string, Centres>([
  ["politeness", { reference: 4.45, middling: 3.2, unfitting: 1.8 }],
  ["coherence", { reference: 4.45, middling: 3.4, unfitting: 1.9 }],
  ["non-redundancy", { reference: 4.45, middling: 2.7, unfitting: 3.5 }],
]);

/** Text from outside the starter set gets an arbitrary middle value: nothing here reads it. */
export function latentQuality(reply: string, criterion: string): number {
  const grade = gradeOf(reply);
  const centre = grade ? (centres.get(criterion) ?? usual)[grade] : 2 + 2 * seededRandom(reply)();
  // Most replies in the demo are references, and a judge can rank them only if they differ.
  const offset = (seededRandom(`${criterion}\n${reply}`)() - 0.5) * (grade === "reference" ? 1.5 : 0.9);
  return Math.min(5, Math.max(1, centre + offset));
}
