import type { PairContent } from "@/lib/domain/pair";
import type { ChatReply, ChatRequest } from "../chat-model";
import { compose, headings, section } from "./compose";
import { fence } from "./fence";
import { jsonField, ownWords } from "./own-words";
import { plainText } from "./plain-text";
import { openings, promptLanguage } from "./prompt-kind";

export type FitInput = {
  pair: Pick<PairContent, "context" | "prompt_for_generation" | "language">;
  reply: string;
};

const instruction = {
  en: "Does this reply fit this situation, in both meaning and tone? Answer with one word, Yes or No.",
  zh: "这条回复的意思和语气都适合这个情境吗？只回答“合适”或“不合适”。",
};

const lineStart = String.raw`(?:^|\n|(?:answer|verdict|答案|回答|结论|判断)(?: is:?| ?:|[是为]:?) ?)`;
const ends = String.raw`(?= ?(?:[,.;:!。(—–]|- |\n|$))`;
const subject = String.raw`(?:^|[\n.,] ?)(?:it|(?:the|this) (?:reply|response))`;
const subjectZh = "(?:^|[\\n。,])(?:因此|所以)?(?:这[条个]|该)?回复(?:的意思和语气)?是?";

const yes = new RegExp(
  `${lineStart}(?:yes|是的?|合适|适合)${ends}|${subject} (?:fits|does fit|is (?:appropriate|fitting|a good fit))\\b|${subjectZh}[都很]?(?:合适|适合)(?![^。\\n]*[吗?])`,
  "i",
);
const no = new RegExp(
  `${lineStart}(?:no|否|不是?|不太?合适|不适合)${ends}|${subject} (?:does(?: not|n['’]t) fit|is (?:inappropriate|not (?:appropriate|fitting|a good fit)))\\b|${subjectZh}[都很并]?不太?(?:合适|适合)`,
  "i",
);
const undecided =
  /\byes(?: or | and |, ?|\/)no[.!]?(?:\n|$)|\bbut\b[^.\n]*(?:not|n['’]t) fit|但[^。\n]*不太?(?:合适|适合)/i;

/** The live model's question in an adversarial round. */
export function fitRequest({ pair, reply }: FitInput): ChatRequest {
  const language = promptLanguage(pair.language);
  return compose(
    [
      openings.fit[language],
      section(headings[language].situation, pair.context),
      section(headings[language].speakersTask, pair.prompt_for_generation),
      section(headings[language].reply, fence(reply)),
      instruction[language],
    ],
    { maxTokens: 150, temperature: 0 },
  );
}

/** Null where there is no one clear verdict, which is no fool. A cut-off answer must open with its verdict. */
export function readFit(reply: ChatReply): boolean | null {
  if (reply.status !== "complete" && reply.status !== "cutOff") return null;
  const field = jsonField(reply.text, ["fits", "fit", "answer", "verdict"]);
  if (typeof field === "boolean") return field;
  if (typeof field === "string") return verdictIn(plainText(field));
  // Asked for “合适”, a model may copy the quotation marks too.
  const text = reply.text.replace(/^["“'](yes|no|不?合适)([.。]?)["”']/i, "$1$2");
  // A reply of one word, such as "No.", cannot be told from a verdict, and has to pass for one.
  const said = ownWords(
    { ...reply, text },
    (reviewed) => reviewed.length > 4 && verdictIn(reviewed) !== null,
  );
  const verdict = verdictIn(said);
  if (reply.status === "complete") return verdict;
  return verdictIn(/^.*?[,.!。\n]/.exec(said)?.[0] ?? "") === verdict ? verdict : null;
}

function verdictIn(text: string): boolean | null {
  const fits = yes.test(text);
  return fits === no.test(text) || (fits && undecided.test(text)) ? null : fits;
}
