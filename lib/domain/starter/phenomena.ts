import type { PairContent } from "../pair";
import phenomena from "./phenomena.json";

/** A guideline is plain text: short paragraphs with a blank line between them. */
export type StarterPhenomenon = { name: string; guideline: string; example: PairContent };

/** What a new project starts with. The guidelines and examples are model-written. */
export const starterPhenomena: StarterPhenomenon[] = phenomena;
