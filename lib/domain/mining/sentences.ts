/** Each traditional character that the starter rules need, then its simplified form. */
const simplified = new Map(
  [
    ..."嗎吗麼么麽么沒没對对當当難难豈岂請请煩烦勞劳駕驾幫帮給给會会為为爲为誰谁兒儿裡里裏里幾几樣样還还過过謝谢這这個个說说話话讓让虧亏聰聪厲厉點点熱热餓饿時时間间慮虑領领罷罢們们氣气錯错確确實实應应該该許许願愿妳你從从來来見见聽听開开關关後后頭头頂顶簡简於于雖虽遺遗無无辦办囉啰貴贵遠远悶闷極极邊边陽阳緊紧".matchAll(
      /(.)(.)/gu,
    ),
  ].map(([, traditional, simple]) => [traditional, simple]),
);

const token = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+(?:'[a-z]+)?|[?!.,;:—]/gu;

/** Lower-case words, single Chinese characters and the marks that end a clause, each followed by a space. */
export function tokenText(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\b(mrs?|ms|dr|st|prof)\./g, "$1")
    .replace(/(?<=\d)[.,:](?=\d)/g, "")
    .replace(/--+|–/g, "—")
    .replaceAll("。", ".")
    .replaceAll("、", ",");
  return (plain.match(token) ?? []).map((word) => `${simplified.get(word) ?? word} `).join("");
}

/** A turn's sentences as patterns read them, each with a space before it. */
export function sentencesOf(text: string): string[] {
  return tokenText(text)
    .split(/(?<=[.?!] )(?![.?!])/)
    .filter((sentence) => sentence !== "")
    .map((sentence) => ` ${sentence}`);
}

export function wordsIn(sentence: string): string[] {
  return sentence.match(/[^ ?!.,;:—]+/g) ?? [];
}
