import type { PairContent } from "../pair";
import type { RubricContent } from "../rubric";

/**
 * The starter content in another language, looked up by the stored text. Each gives undefined once a lab
 * has edited that text, since the rendering would then say something that the project does not.
 */
export type Renderings = {
  guideline: (stored: string) => string | undefined;
  example: (stored: PairContent) => PairContent | undefined;
  rubric: (stored: RubricContent) => RubricContent | undefined;
};
