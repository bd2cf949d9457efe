import { importFields, scoreColumns } from "@/lib/domain/import-fields";
import type { Scale } from "@/lib/domain/rating";
import { message } from "@/lib/messages/message";
import type { RecordShape } from "./column-map";
import { byAlias, byOwnName, type FieldsOf } from "./file-record";
import { labelStudioRatings } from "./label-studio";
import { parseNumber } from "./parse-number";

export const noScore = /^(n\/?a|<NA>|#N\/A|nan|null|none|unscored|[-–—.])$/i;

const ownFields = byOwnName(importFields.ratings.filter((field) => !scoreColumns.includes(field)));

const aliases = {
  output_id: ["output", "reply_id", "response_id", "summary_id", "id", "输出编号"],
  item_id: ["pair_id", "prompt_id", "doc_id"],
  criterion: ["dimension", "aspect", "metric", "标准", "维度"],
  rater: ["annotator", "rater_id", "annotator_id", "worker_id", "评分者"],
  rater_kind: ["rater_type", "kind"],
  score: ["rating", "评分", "分数"],
  system: ["model"],
};

const judgeName = /judge|gpt|llm|claude|gemini|llama|mistral|qwen|deepseek|gemma|glm|prometheus|评判|模型/i;
const personName = /rater|annotator|human|expert|linguist|coder|worker|评分者|标注|专家/i;

const fieldsOf: FieldsOf = (names) => byAlias(names, ownFields(names), aliases);

/** Where no column holds the scores, those that hold numbers on the scale are raters, or else criteria. */
export function ratingShape({ min, max }: Scale, judges?: string[]): RecordShape {
  const refine: RecordShape["refine"] = (names, fields, valuesIn) => {
    if (fields.includes("score")) return fields;
    return fields.map((field, column) => {
      const name = names[column] ?? "";
      if (field !== null || /^(unnamed|index$|row|no\.?$|#$|序号)|(^|[\s_])id$/i.test(name)) return field;
      const values = valuesIn(name).filter((value) => !noScore.test(String(value).trim()));
      const numbers = values.flatMap((value) => parseNumber(value) ?? []);
      const onScale = numbers.filter((score) => score >= min && score <= max);
      // A typing slip must not take a whole rater out, so most of the column decides.
      const isRater = judges?.includes(name) || judgeName.test(name) || personName.test(name);
      // One that is empty so far may be a rater of later rows. If it is not, its first text will be reported.
      const unused = values.length === 0 && /comment|note|remark|备注/i.test(name);
      if (unused || (values.length > 0 && (isRater ? numbers : onScale).length * 2 <= values.length))
        return null;
      if (fields.includes("rater")) return "criterion_score";
      const isJudge = judges?.includes(name) ?? (judgeName.test(name) && !/human/i.test(name));
      return isJudge ? "judge_score" : "human_score";
    });
  };
  return {
    fieldsOf,
    refine,
    reshape: labelStudioRatings,
    expected: message("files.ratingColumns"),
    fields: { listed: importFields.ratings },
  };
}
