import { fieldAndLanguage, importFields, translatable } from "@/lib/domain/import-fields";
import { languageTag } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import type { RecordShape } from "./column-map";
import { byAlias, nameKey } from "./file-record";
import { languageNamed } from "./pair-language";

/** What an export says of a pair beside its content. */
export const keptColumns = ["original_id", "source", "status", "validated"];

const fieldByKey = new Map<string, string>([
  ...importFields.pairs.map((field) => [nameKey(field), field] as const),
  ...keptColumns.map((name) => [nameKey(name), "keep"] as const),
  ["choices", "options"],
  ["references", "reference"],
  ["phenomena", "phenomenon"],
  ["license", "licence"],
]);

const aliases = {
  id: ["item_id", "pair_id", "question_id", "uid", "编号"],
  context: ["situation", "scenario", "story", "dialogue", "passage", "情境", "语境", "背景"],
  prompt_for_understanding: ["question", "understanding_question", "query", "问题", "题目"],
  options: ["answer_choices", "endings", "选项"],
  answer: [
    "correct_answer",
    "answer_key",
    "answer_index",
    "correct_option",
    "correct",
    "gold",
    "label",
    "key",
    "答案",
    "正确答案",
  ],
  prompt_for_generation: ["generation_task", "generation_prompt", "instruction", "生成任务", "任务"],
  reference: ["reference_reply", "fitting_reply", "参考回复"],
  phenomenon: ["category", "type", "现象", "类型", "类别"],
  author: ["writer", "author_id", "writer_id", "worker_id", "annotator", "annotator_id", "作者", "出题人"],
  template: ["template_id", "模板"],
  language: ["lang", "语言"],
};

function place(label: string): number {
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 96;
}

/** A list spread over columns gives fields such as `option_1` and `reference_2`. A is `option_1`. */
function ownFields(names: string[]): (string | null)[] {
  const keys = names.map(nameKey);
  // A lone "n" or "x" is some other column, so bare letters count only in a run from A.
  let run = 0;
  while (run < 26 && keys.includes(String.fromCharCode(97 + run))) run++;

  return keys.map((key) => {
    if (/^[a-z]$/.test(key)) return place(key) <= run ? `option_${place(key)}` : null;
    const [, list, label] = /^(option|choice|选项|reference)([a-z]|\d{1,2})$/.exec(key) ?? [];
    if (fieldByKey.has(key) || label === undefined) return fieldByKey.get(key) ?? null;
    return `${list === "reference" ? "reference" : "option"}_${place(label)}`;
  });
}

/** `question_zh` and `Context (German)`. */
function translated(name: string): string | null {
  const [, stem, suffix = ""] = /^(.+)[\s_.:(（-]+([^\s_.:()（）-]+)[)）]?$/.exec(name) ?? [];
  const language = stem && languageNamed(suffix);
  const [field] = language ? byAlias([stem], ownFields([stem]), aliases) : [];
  return field && translatable.test(field) ? `${field}:${language}` : null;
}

function pairFields(names: string[]): (string | null)[] {
  const own = ownFields(names);
  const spread = { ...aliases, options: own.includes("option_1") ? [] : aliases.options };
  // A letter and its index, side by side, are one answer.
  const named = byAlias(names, own, own.includes("answer_letter") ? { ...spread, answer: [] } : spread);
  const fields = named.map((field, column) => {
    const other = field === null ? translated(names[column] ?? "") : null;
    return field ?? (other && !named.includes(fieldAndLanguage(other)[0]) ? other : null);
  });
  if (fields.some((field) => field?.startsWith("prompt_for_"))) return fields;
  // With no other question, a column named for a language holds the question in that language.
  return fields.map((field, column) => {
    const language = field === null && languageNamed(names[column] ?? "");
    return language ? `prompt_for_understanding:${language}` : field;
  });
}

function allows(target: string): boolean {
  const [field, language] = fieldAndLanguage(target);
  return translatable.test(field) && (language === null || languageTag.safeParse(language).success);
}

export const pairShape: RecordShape = {
  fieldsOf: pairFields,
  keeps: true,
  expected: message("files.pairColumns"),
  fields: { listed: importFields.pairs, allows },
};
