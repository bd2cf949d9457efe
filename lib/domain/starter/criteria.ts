import type { RubricContent } from "../rubric";
import criteria from "./criteria.json";

/** A criterion that names no phenomena applies to every pair. */
export type StarterCriterion = { name: string; phenomena: string[]; rubric: RubricContent };

/** What a new project starts with. The rubrics are model-written. */
export const starterCriteria: StarterCriterion[] = criteria;
