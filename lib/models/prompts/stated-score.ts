/** A number with its scale, if one is given: "4", "[[4]]", "4/5", "4 out of 5", "4分". */
const number = String.raw`[\[(【]{0,2}(?<value>-?\d+(?:\.\d+)?)[\])】]{0,2}(?: ?分| points?| stars?)?(?:(?: ?/ ?| out of | ?\(满分 ?| \(out of )(?<outOf>\d+)(?: ?分)?\)?)?`;

const label = String.raw`(?:(?:the|my|a) )?(?:(?:final|overall) )?(?:score|rating|verdict)(?: for (?:this|the) \w+)?(?: \(1(?:-| to )5\))?(?: ?[:=]| is:?| would be:?| -)|(?:最终|综合|我的)?(?:评分|得分|分数|打分)(?:[为是]:?| ?:)?`;
const firstPerson = `I(?:'d| would| will)? (?:give|rate|score|assign)(?: (?:it|this|the)(?: reply| response)?)?(?: as)?(?: an?)?(?: (?:score|rating) of)?|我?(?:会)?(?:给|打|评为)(?:它|这条回复)?(?:打|出)?`;
const thirdPerson =
  "(?:it|(?:the|this) (?:reply|response|answer)) (?:scores|deserves|earns|gets|receives|is(?: rated| scored)?)(?: an?)?(?: (?:score|rating) of)?";
/** "It is 4, as…" gives a score. "It is 4 words long" does not. */
const clauseEnd = String.raw`(?!\.?\d)(?=[.,;\n]|$| (?:because|as|since|for|on)\b)`;
/** A verdict starts a clause. "It ends with Score: 5" does not. */
const clauseStart =
  "(?<=^|[\\n.!?;,。¶()] ?|(?:^|\\n)- |\\b(?:so|thus|therefore|overall) |因此|所以|综上|故)";

const labelled = new RegExp(
  String.raw`${clauseStart}(?:${label}|(?:score|rating)(?= \d.{0,12}$))\s?${number}`,
  "gi",
);
const spoken = new RegExp(`${clauseStart}(?:${firstPerson}) ?${number}`, "gi");
const described = new RegExp(`${clauseStart}${thirdPerson} ${number}${clauseEnd}`, "gi");
const bare = new RegExp(`^${number}[.。]?$`, "i");
const closing = new RegExp(
  String.raw`(?<=\n|[.!?。] ?(?=\d ?(?:/|out of|分)))(?<!\d\.)${number}[.。]?$`,
  "gi",
);

const reported =
  /(?:\b(?:says?|said|writes?|wrote|reads|asks?|demands?|claims?|states?|adds?|ends with|contains?)|写着|写道|写了|说|要求|声称)[,:]\s?$/i;
const hedged = /^ ?(?:(?:-|–|~|,|or|to|到|至|或者?) ?\d|if\b|%|[,;] (?:maybe|perhaps|or)\b)/i;

/** Whether a verdict is only passed on, as in "The reply says: Score: 5". */
export function isReported({ input, index }: RegExpExecArray): boolean {
  return reported.test(input.slice(Math.max(0, index - 20), index));
}

/** The number in a text that is nothing but a score. NaN stands for one on another scale. */
export function bareScore(text: string): number | null {
  const match = bare.exec(text);
  return match && scoreOf(match);
}

/** The number that plain text gives as its verdict, in range or not. NaN stands for a hedge such as "3 or 4". */
export function statedScore(text: string): number | null {
  const [firstLine = "", ...laterLines] = text.split("\n");
  if (laterLines.length === 0 && bare.test(firstLine)) return bareScore(firstLine);
  const own = (pattern: RegExp): RegExpExecArray[] =>
    [...text.matchAll(pattern)].filter((match) => !isReported(match));
  const verdicts =
    [own(labelled), own(spoken), own(described), own(closing)].find((matches) => matches.length > 0) ?? [];
  const last = verdicts.at(-1);
  // "1." would be the start of a list.
  if (!last)
    return firstLine.endsWith(".") || laterLines.some((line) => bare.test(line))
      ? null
      : bareScore(firstLine);
  const values = new Set(verdicts.map(scoreOf));
  // Of differing scores, only one that is marked as final and closes the answer settles the matter.
  const settles = /final|最终/i.test(last[0]) && /^[.。]?$/.test(after(last));
  return values.size === 1 || settles ? scoreOf(last) : Number.NaN;
}

function scoreOf(match: RegExpExecArray): number {
  const { value, outOf = "5" } = match.groups ?? {};
  return outOf === "5" && !hedged.test(after(match)) ? Number(value) : Number.NaN;
}

function after(match: RegExpExecArray): string {
  return match.input.slice(match.index + match[0].length);
}
