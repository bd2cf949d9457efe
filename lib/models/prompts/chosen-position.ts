import { plainText } from "./plain-text";

/** A letter that names an option, and the rest of its line. */
type Claim = { position: number; rest: string };

const letter = String.raw`[(\[【"'“]?(?<![A-Za-z0-9])(?<letter>[A-Za-z])(?![A-Za-z0-9]|['’.-][a-z])(?=(?<rest>.*))`;
const answerLabel = String.raw`(?:\b(?:answer|choice|(?:best|correct|right|appropriate|likely) (?:option|one))"?(?: (?:here|to (?:the|this) question))?(?: is| would be| should be|(?= ?:))|\bI(?:'d| would| will)? (?:choose|pick|select|go with)|答案(?:应该?)?[是为]?|(?:正确|恰当|合适|最佳)的?选项[是为]|(?<![不别])选择?(?!项)) ?:?\s?`;
const optionWord = "(?:(?:option|letter|choice) |选项 ?)";

const declared = new RegExp(`${answerLabel}${optionWord}?${letter}`, "gi");
const listed = new RegExp(`^(?:[-•] )?${optionWord}?${letter}`, "gim");
const mentioned = new RegExp(
  String.raw`(?:${optionWord}|(?=\(.\))|(?=.(?:项|选项| is (?:the )?(?:correct|right|best))))${letter}`,
  "gi",
);

const negation =
  /\b(?:not|never|neither|nor|wrong|incorrect|unlikely)\b|n['’]t\b|cannot|不是|并非|不对|不选|不正确|不恰当|不合适|错误|排除/i;
const denial =
  /^[)\]】"'”]? ?(?:is(?: not|n't| wrong| incorrect| unlikely| too)|does(?: not|n't)|选?项?(?:是错|错误|不对|不正确|不是))/i;
const alternative =
  /^[)\]】"'”]? ?(?:(?:,? ?(?:or|and)(?: maybe| perhaps)? |[,/&、和或与]者? ?|还是)(?:option )?\(?(?:[B-HJ-Z](?![A-Za-z])|[A-Za-z](?![A-Za-z'’ ])))/;

/** The shown position that an answer picks, by letter or by the option's own words. Null if in doubt. */
export function chosenPosition(answer: string, shown: string[]): number | null {
  const text = plainText(answer);
  const options = shown.map(words);
  const isBareLetter = /^\W*[a-z]\W*$/i.test(text) && words(text).length === 1;
  const verbatim = isBareLetter ? null : only(indexesOf(options, (option) => option === words(text)));
  if (verbatim !== null && words(text) !== "") return verbatim;

  const [answers = [], lines = []] = [declared, listed].map((pattern) => claims(text, pattern, options));
  // A model may walk through all the options and then declare one. One lettered line is itself an answer.
  let picks = answers.length > 0 && lines.length > 1 ? answers : [...answers, ...lines];
  if (picks.length === 0 && !negation.test(text)) picks = claims(text, mentioned, options);
  if (picks.length === 0) return only(optionsSaid(text, options));

  if (picks.some((claim) => isUndermined(claim, options))) return null;
  const position = only(picks.map((claim) => claim.position));
  return position !== null && position < shown.length ? position : null;
}

function claims(text: string, pattern: RegExp, options: string[]): Claim[] {
  return [...text.matchAll(pattern)].flatMap(({ groups }) => {
    const { letter: character = "", rest = "" } = groups ?? {};
    const position = character.toUpperCase().charCodeAt(0) - 65;
    // "A request" and "I think" start with words, not with letters.
    const mayBeWord = /[AIa-z]/.test(character) && /^ ["'“]?[A-Za-z0-9]/.test(rest);
    const readsAsLetter = /^ (?:is|because|since|or|and)\b/.test(rest) || words(rest) === options[position];
    return (mayBeWord && !readsAsLetter) || denial.test(rest) ? [] : [{ position, rest }];
  });
}

/** "A or B", or one option's letter in front of another's words. */
function isUndermined({ position, rest }: Claim, options: string[]): boolean {
  const said = words(rest);
  if (said === "" || said === options[position]) return false;
  if (alternative.test(rest)) return true;
  const opensWith = (option: string): boolean =>
    said === option || (isDistinctive(option) && said.startsWith(option));
  return !opensWith(options[position] ?? "") && options.some(opensWith);
}

/** The options whose words the text states as its own view. */
function optionsSaid(text: string, options: string[]): number[] {
  const said = ` ${words(text)} `;
  const firstClause = words(
    text.replace(new RegExp(`^.*?${answerLabel}`, "i"), "").split(/[,.;!\n。]/)[0] ?? "",
  );
  const found = indexesOf(options, (option) => {
    if (!isDistinctive(option)) return option !== "" && firstClause === option;
    return said.includes(/\p{Script=Han}/u.test(option) ? option : ` ${option} `);
  });
  const holds = (outer: number, inner: number): boolean =>
    outer !== inner && (options[outer] ?? "").includes(options[inner] ?? "");
  return found
    .filter((inner) => !found.some((outer) => holds(outer, inner)))
    .filter(
      (index) => firstClause === options[index] || !negation.test(said.replace(options[index] ?? "", " ")),
    );
}

/** A short option such as "No" turns up by chance in any sentence. */
function isDistinctive(option: string): boolean {
  return option.length >= (/\p{Script=Han}/u.test(option) ? 4 : 9);
}

function words(text: string): string {
  return plainText(text)
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(?<!\p{L})'|'(?!\p{L})|[^\p{L}\p{M}\p{N}']+/gu, " ")
    .replace(/ +/g, " ")
    .trim();
}

function indexesOf(options: string[], matches: (option: string) => boolean): number[] {
  return options.flatMap((option, index) => (matches(option) ? [index] : []));
}

function only(positions: number[]): number | null {
  return new Set(positions).size === 1 ? (positions[0] ?? null) : null;
}
