/** `lead` is the narration since the quotation before. One that is not `closed` runs to its paragraph's end. */
export type Quotation = { lead: string; text: string; closed: boolean };

const closers: Record<string, string> = {
  "“": "”",
  "「": "」",
  "『": "』",
  "«": "»",
  "„": "“",
  '"': '"',
  "＂": "＂",
};

/** After a letter or digit, a straight mark means inches or seconds. */
const doubleOpener = /[“「『«„＂]|(?<![A-Za-z\d])"/g;
const singleOpener = /(?<![A-Za-z\d.,?!])['‘](?!(?:tis|twas|em|cause|til|n)\b|\d\ds\b|\s)/gi;

/** British books put speech in single marks. The mark that most paragraphs open with first tells. */
export function usesSingleMarks(paragraphs: string[]): boolean {
  let lead = 0;
  for (const paragraph of paragraphs) {
    const [single, double] = [paragraph.search(singleOpener), paragraph.search(doubleOpener)];
    if (single >= 0 && (double < 0 || single < double)) lead++;
    else if (double >= 0) lead--;
  }
  return lead > 0;
}

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? -1;
}

/** An apostrophe can end a word too ("the boys' room"), so a mark after punctuation is preferred. */
function singleEnd(text: string): number {
  const afterStop = text.search(/(?<=[.,?!;:…—–\-"”。，？！])['’](?![A-Za-z])/);
  const nextOpener = find(singleOpener, text, 0);
  if (afterStop >= 0 && (nextOpener < 0 || afterStop <= nextOpener)) return afterStop;
  const afterWord = text.search(/['’](?![A-Za-z])/);
  return afterWord >= 0 && (nextOpener >= 0 || /^(?:$|[.,;])/.test(text.slice(afterWord + 1)))
    ? afterWord
    : afterStop;
}

const deepestNesting = 3;

/** Marks of one kind may nest. Word processors also leave a straight or a backward mark to close a curly one. */
function doubleEnd(text: string, opener: string): number {
  const closer = closers[opener] ?? opener;
  if (closer === opener) return text.search(opener === '"' ? /["”]/ : /＂/);
  let depth = 1;
  let firstCloser = -1;
  for (let at = 0; at < text.length && depth <= deepestNesting; at++) {
    if (text[at] === opener) depth++;
    if (text[at] !== closer) continue;
    if (--depth === 0) return at;
    if (firstCloser < 0) firstCloser = at;
  }
  return firstCloser < 0 && opener === "“" ? text.search(/["“]/) : firstCloser;
}

/** The end is looked for this far ahead, so that a paragraph of nothing but opening marks takes linear time. */
const longestQuotation = 20_000;

/** A paragraph's outermost quotations, and the narration after the last. */
export function quotationsIn(paragraph: string, single: boolean): { quotations: Quotation[]; tail: string } {
  const quotations: Quotation[] = [];
  let from = 0;
  for (;;) {
    const start = find(single ? singleOpener : doubleOpener, paragraph, from);
    if (start < 0) return { quotations, tail: paragraph.slice(from) };
    const ahead = paragraph.slice(start + 1, start + 1 + longestQuotation);
    const end = single ? singleEnd(ahead) : doubleEnd(ahead, paragraph.charAt(start));
    const text = end < 0 ? ahead : ahead.slice(0, end);
    quotations.push({ lead: paragraph.slice(from, start), text: text.trim(), closed: end >= 0 });
    from = start + 1 + text.length + Number(end >= 0);
  }
}
