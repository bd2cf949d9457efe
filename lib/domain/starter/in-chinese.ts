import type { PairContent } from "../pair";
import type { RubricContent } from "../rubric";
import conversationCriteria from "./conversation-criteria.json";
import conversationCriteriaInChinese from "./conversation-criteria.zh.json";
import { starterCriteria } from "./criteria";
import criteria from "./criteria.zh.json";
import { type StarterPhenomenon, starterPhenomena } from "./phenomena";
import phenomena from "./phenomena.zh.json";
import type { Renderings } from "./renderings";

const rubrics: Record<string, RubricContent> = { ...criteria, ...conversationCriteriaInChinese };
const guidelines: Record<string, Omit<StarterPhenomenon, "name">> = phenomena;

// The database reorders the keys of what it stores, so these list the text in an order of their own.
const rubricText = ({ question, levels }: RubricContent): string =>
  JSON.stringify([question, levels.map(({ description, example }) => [description, example])]);

const pairText = (pair: PairContent): string =>
  JSON.stringify([
    pair.context,
    pair.prompt_for_understanding,
    pair.options,
    pair.answer,
    pair.prompt_for_generation,
    pair.reference,
  ]);

/** Model-written, as the originals are. */
export const inChinese: Renderings = {
  guideline(stored) {
    const starter = starterPhenomena.find(({ guideline }) => guideline === stored);
    return starter && guidelines[starter.name]?.guideline;
  },
  example(stored) {
    const starter = starterPhenomena.find(({ example }) => pairText(example) === pairText(stored));
    return starter && guidelines[starter.name]?.example;
  },
  rubric(stored) {
    const starter = [...starterCriteria, ...conversationCriteria].find(
      ({ rubric }) => rubricText(rubric) === rubricText(stored),
    );
    return starter && rubrics[starter.name];
  },
};
