import type { Turn } from "./turn";

/** Null marks what looks like a number to hide and is none. */
type Kind = "email" | "phone" | "card" | "id" | null;
type Finder = [pattern: RegExp, kind: Kind | ((match: string) => Kind | undefined)];

const fewestDigits = 7;
const digitsIn = (text: string): string => text.replace(/\D/g, "");

/** Every character stays in its place, so that what is found here can be cut from the text as typed. */
function folded(text: string): string {
  return text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\u200B-\u200D\u2060\u00AD]/g, " ");
}

function kindOfRun(run: string): Kind | undefined {
  const digits = digitsIn(run);
  if (digits.length < fewestDigits) return undefined;
  if (/^\d{3}[- ]\d\d[- ]\d{4}$/.test(run)) return "id";
  if (/^[1-8]\d{5}(19|20)\d\d[01]\d[0-3]\d{5}$/.test(digits)) return "id";
  if (digits.length <= 12 || /^(00|861)/.test(digits)) return "phone";
  return digits.length <= 19 ? "card" : "id";
}

/** "Look at example.com" names a site, so an address spelt that way needs a mail service or a name with a mark in it. */
function kindOfLooseAddress(match: string): Kind | undefined {
  return /@|^\S*[\d._]|mail|outlook|yahoo|icloud| (qq|163|126)\./i.test(match) ? "email" : undefined;
}

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(""), "giu");

const opens = String.raw`(?<!\d|\d[-./])`;
const closes = String.raw`(?!\d|[-./]\d)`;
const year = String.raw`(?:1[5-9]|20)\d\d`;
const month = "(?:1[0-2]|0?[1-9])";
const monthName = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const day = String.raw`(?:3[01]|[12]\d|0?[1-9])`;
const date = String.raw`(?:${year}[-./]${month}[-./]${day}|${day}[-./]${day}[-./](?:${year}|\d\d))`;
const clock = String.raw`(?:2[0-4]|[01]?\d)`;
const quarter = `${clock}[.]?(?:00|15|30|45)`;
const amount = String.raw`(?!0\d)(?:\d{1,3}(?: \d{3}){1,4}(?![ .-]?\d{3})|\d{1,3}(?:[,.]\d{3}){1,4}|\d{1,10})(?:[.,]\d{1,2})?`;
const amounts = String.raw`${amount}(?: ?- ?${amount})?(?!\d)`;
const currency = "usd|eur|gbp|rmb|cny|jpy|hkd";
const is = String.raw`(?: ?(?:number|no\.?|is|was|号码|號碼|号|號|是|为|為|[:#,])){0,4} ?`;

/** Earlier finders win. Every repeat is bounded or cannot backtrack, so time is linear in the text. */
const finders: Finder[] = [
  [
    /(?<![\p{sc=Latin}\d._%+-])[\p{sc=Latin}\d_][\p{sc=Latin}\d._%+'-]{0,127} ?(?:@|[[(]at[\])]) ?[\p{sc=Latin}\d-]{1,63}(?:(?:\.| ?[[(]dot[\])] ?)[a-z\d-]{1,63}){0,8}(?:\.| ?[[(]dot[\])] ?|。(?=com|cn|net))[a-z]{2,24}/giu,
    "email",
  ],
  [/[\p{L}\d._%+-]{0,20}@[\p{L}\d-]{1,63}(?:\.[a-z]{2,24}){1,4}/giu, "email"],
  [
    /\b[a-z\d._]{1,64}(?: ?@ ?[a-z\d-]{1,63}[.,] ?| at [a-z\d-]{1,63}\.)(?:com|net|org|edu|cn|de|co\.uk)\b/gi,
    kindOfLooseAddress,
  ],
  [/\b[a-z\d._]{1,64} at [a-z\d-]{1,63}(?: dot [a-z]{2,24}){1,3}\b/gi, "email"],
  [
    /\b[A-Za-z]{2}\d\d(?:[ -]?[A-Za-z]{4})?(?:[ -]?(?=[A-Z]{0,3}\d)[A-Z\d]{4}){2,7}(?:[ -]?(?=[A-Z]{0,2}\d)[A-Z\d]{1,3})?\b/g,
    "card",
  ],
  [/(?<!\d)\d{6}[ -]?\d{4}[ -]?\d{4}[ -]?\d{3}[ -]?x(?![a-z\d])/gi, "id"],
  [/\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b|\b[A-Z]{1,2}\d{6} ?\([\dA]\)/g, "id"],
  [/\(?\+ ?\d(?:[ ().-]{0,3}\d){7,14}(?!\d)/g, "phone"],
  [/(?<!\d)1[3-9]\d[ ,_-]?\d{4}[ ,_-]?\d{4}(?![ -]?\d)/g, "phone"],
  [/(?<!\d)\d{3}[,_]\d{3}[,_]\d{4}(?!\d)/g, "phone"],
  [/(?<![\d,])\d{4}(?:, ?\d{4}){3}(?!\d)/g, (match) => (/^[3-6]/.test(match) ? "card" : undefined)],
  // Where it is announced, a number is hidden even if it is short or could pass for a date.
  [
    pattern(String.raw`(?=\d)(?<=(?:phone|\btel|mobile|电话|電話|手机|手機)${is})\d{5,8}(?![ ./-]?\d)`),
    "phone",
  ],
  [
    pattern(
      String.raw`(?=\d)(?<=(?:\bcv[vc]|security code|card ending(?: in| with)?|尾号|尾號)${is})\d{3,4}(?!\d)`,
    ),
    "card",
  ],
  [
    pattern(
      String.raw`\b(?<=(?:\bid|passport|licen[cs]e|\bssn|\bdni|account|护照|護照|证件?|證件?|账号|帳號)${is})`,
      String.raw`(?:(?=[a-z]{0,12}\d)[a-z\d]{6,24}|(?!is|no)[a-z]{1,2} \d{6,9}|\d\d\.\d{3}\.\d{3})\b(?![ ./-]\d)`,
    ),
    "id",
  ],
  [pattern(String.raw`(?:\p{Sc}|\b(?:${currency})) ?${amounts}`), null],
  [
    pattern(
      opens,
      amounts,
      String.raw` ?(?:\p{Sc}(?!\d)|[元块塊万萬亿億%]|[美欧歐日港]元|(?:${currency}|dollars?|euros?|pounds?|yuan|yen)\b)`,
    ),
    null,
  ],
  [
    pattern(String.raw`(?:\b${day} ${monthName}|\b${monthName}(?: ${day},?)?) ${year}(?! \d{3})`, closes),
    null,
  ],
  [pattern(String.raw`(?<!\d[-.]?)(?:${year}年|${clock}(?:\.[0-5]\d)? ?[ap]\.?m\b)`), null],
  [pattern(opens, date, `(?:-${date})?`, closes), null],
  [pattern(String.raw`(?<!\d)${clock}:[0-5]\d(?::[0-5]\d(?:\.\d{1,6})?)?(?!\d)`), null],
  [
    pattern(
      String.raw`(?<!\d[ ./)-]{0,3})(?:${year} ?[-/] ?${year}|${quarter} ?- ?${quarter})(?![ ./-]{0,3}\d)`,
    ),
    null,
  ],
  [
    pattern(
      String.raw`(?<!\d[ ./)-]{0,3})(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?![ ./-]{0,3}\d)`,
    ),
    null,
  ],
  [pattern(opens, String.raw`(?:\d{1,9}\.\d\d|\d\.\d{3,20}|[1-9]\d?(?:\.\d{3}){2})`, closes), null],
  [/(?<!\d[ -]?)[1-9]\d{0,2}(?: \d{3})?(?: \d00) 000(?![ -]?\d)/g, null],
  [/\b[A-Za-z]{1,3}\d{7,20}[A-Za-z]?\b/g, "id"],
  [/(?:\((?=\d{2,5}\)))?\d(?:(?:[ ()-]{1,3}|[./·])?\d){6,40}/g, kindOfRun],
  [/[〇零幺一二三四五六七八九]{8,40}/g, "phone"],
];

/** Replaces e-mail addresses and phone, card and ID numbers by their kind. When in doubt, it hides. */
export function mask(text: string): string {
  let rest = folded(text);
  if (!/[\d@〇零幺一]|\bdot\b|at[\])]| at \S+\./.test(rest)) return text;
  const hidden: { start: number; end: number; kind: Kind }[] = [];
  for (const [finder, kindOf] of finders) {
    rest = rest.replace(finder, (match: string, start: number) => {
      const kind = typeof kindOf === "function" ? kindOf(match) : kindOf;
      if (kind === undefined) return match;
      if (kind) hidden.push({ start, end: start + match.length, kind });
      return "\0".repeat(match.length);
    });
  }
  let masked = "";
  let from = 0;
  for (const { start, end, kind } of hidden.sort((a, b) => a.start - b.start)) {
    masked += `${text.slice(from, start)}[${kind}]`;
    from = end;
  }
  return masked + text.slice(from);
}

/** A speaker who goes by an address or a number gets a label instead, so that two of them stay two. */
export function maskTurns(turns: Turn[]): Turn[] {
  const labels = new Map<string, string>();
  let hidden = 0;
  function labelOf(speaker: string): string {
    const label = labels.get(speaker) ?? (mask(speaker) === speaker ? speaker : `Speaker ${++hidden}`);
    labels.set(speaker, label);
    return label;
  }
  return turns.map(({ speaker, text, scene }) => ({
    speaker: speaker && labelOf(speaker),
    text: mask(text),
    scene,
  }));
}
