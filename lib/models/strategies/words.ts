import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import { brokenRules, keepsRules, type WordRules } from "@/lib/domain/experiments/word-rules";
import { honours, type ServerKind } from "@/lib/domain/servers";
import { forDraw, type Steps, speech, type Turn } from "./steps";

const wording = {
  en: {
    rules: { required: "Use each of these words: ", banned: "Use none of these words: " },
    broken: { required: "Your last try left out: ", banned: "Your last try used: " },
  },
  zh: {
    rules: { required: "必须用到以下每个词：", banned: "不得使用以下任何词：" },
    broken: { required: "你上一次漏掉了：", banned: "你上一次用了：" },
  },
};

const lines = (headings: Record<keyof WordRules, string>, rules: WordRules): (string | null)[] =>
  (["required", "banned"] as const).map((kind) =>
    rules[kind].length > 0 ? headings[kind] + JSON.stringify(rules[kind]) : null,
  );

/** A server bans tokens and not spellings, so its replies are checked too. The last try stands, whether or not it held. */
export function* words(
  turn: Turn,
  options: OptionsOf<"words">,
  endpoint: { server: ServerKind; kind?: string },
): Steps {
  const { required, banned, tries } = options;
  // A beam search ignores banned words, so there they rest on the check.
  const bans = honours(endpoint, "bannedWords") && !turn.decoding.beams;
  const decoding = {
    ...turn.decoding,
    ...(required.length > 0 && honours(endpoint, "requiredWords") && { requiredWords: required }),
    ...(banned.length > 0 && bans && { bannedWords: banned }),
  };
  const { rules, broken } = wording[turn.language];
  const asked = lines(rules, options);
  let said = yield { name: "reply", request: speech({ ...turn, decoding }, [], ...asked) };
  for (
    let tried = 1;
    tried < tries && said.status !== "refused" && !keepsRules(said.text, options);
    tried++
  ) {
    const faults = lines(broken, brokenRules(said.text, options));
    const again = forDraw({ ...turn, decoding }, "try", tried);
    said = yield { name: "retry", request: speech(again, [], ...asked, ...faults) };
  }
  return { said, thoughts: [] };
}
