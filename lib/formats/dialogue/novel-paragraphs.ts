import { joinLines, tidy } from "./plain-text";

const endsSentence = /(?<!\b(?:Mrs?|Ms|Dr|St))[.?!…。？！"”’'」』»]$/;
const opensSpeech = /^["“‘'「『«]/;

export function isHeading(text: string): boolean {
  return (
    /^(?:(?:chapter|book|part|volume) (?:\d+|[ivxlc]+|one|two|three)\b|第.{1,8}[回章节節卷]|[*#=\-_ ]{3,}$)/i.test(
      text,
    ) && text.length < 100
  );
}

/** Project Gutenberg's licence quotes its own terms, which are nobody's speech. */
function withoutBoilerplate(text: string): string {
  const start = /^\*{3} ?START OF.*$/m.exec(text);
  const body = start ? text.slice(start.index + start[0].length) : text;
  const end = body.search(/^(?:\*{3} ?END OF|End of (?:the )?Project Gutenberg)/m);
  return end < 0 ? body : body.slice(0, end);
}

/** A Chinese character takes two columns. */
const widthOf = (line: string): number => line.length + (line.match(/[\u2E80-\uFFEF]/g)?.length ?? 0);

/** Undoes hard wrapping, whether paragraphs are set off by blank lines, by indents or not at all. */
export function paragraphsOf(text: string): string[] {
  const raw = withoutBoilerplate(text).split("\n");
  let blanks = 0;
  const lines = raw.flatMap((line) => {
    const said = tidy(line);
    const gap = blanks;
    blanks = said === "" ? blanks + 1 : 0;
    return said === ""
      ? []
      : [{ said, gap, width: widthOf(said), indent: widthOf(/^\s*/.exec(line)?.[0] ?? "") }];
  });
  const full = lines.map(({ width }) => width).sort((a, b) => a - b)[Math.floor(lines.length * 0.9)] ?? 0;
  const broken = lines.slice(1).filter((_, index) => {
    const { said = "", width = 0 } = lines[index] ?? {};
    return width > full * 0.6 && !endsSentence.test(said) && !/[:：]$/.test(said) && !isHeading(said);
  });
  const wrapped = full <= 160 && broken.length * 10 >= lines.length;
  // A file may have a blank line after every line, and then only more than that parts paragraphs.
  const spacing = wrapped && broken.every(({ gap }) => gap > 0) && broken.length > 2 ? 1 : 0;
  const parted = lines.slice(1).filter(({ gap }) => gap > spacing).length * 20 >= lines.length;

  const paragraphs: string[][] = [];
  for (const [index, { said, gap, indent }] of lines.entries()) {
    const before = lines[index - 1];
    let continues = before !== undefined && gap <= spacing && !isHeading(before.said) && !isHeading(said);
    if (before && continues && endsSentence.test(before.said)) {
      const opens = opensSpeech.test(said) && (!parted || /["”’'」』]$/.test(before.said));
      continues = wrapped && indent <= before.indent && !opens && (parted || before.width > full * 0.75);
    } else if (before && continues)
      continues = wrapped ? parted || indent <= before.indent : !opensSpeech.test(said);
    if (continues || (before && gap === 0 && /^\p{Ll}/u.test(said))) paragraphs.at(-1)?.push(said);
    else paragraphs.push([said]);
  }
  // Underscores stand for italics.
  return paragraphs.map((parts) =>
    joinLines(parts).replace(/(?<![\p{L}\d])_([^_@]{1,300})_(?![\p{L}\d@])/gu, "$1"),
  );
}
