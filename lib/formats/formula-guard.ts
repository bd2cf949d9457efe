// Text that already starts with apostrophes gets one more, so that removing one always restores it.
const formulaLike = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** A leading apostrophe keeps a spreadsheet from running the cell as a formula. */
export function guardFormula(text: string): string {
  return formulaLike.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && formulaLike.test(cell) ? cell.slice(1) : cell;
}

/** What R, pandas, Excel and databases write into a table for "no value". */
export const noValue = new Set(["NA", "<NA>", "#N/A", "NaN", "nan", "NULL", "null", "\\N"]);

const looksEmpty = (text: string): boolean => text.length < 20 && noValue.has(text.replace(/^'+/, ""));

/** The same apostrophe keeps a text that really is "NA" from being read back as empty. */
export function guardNoValue(text: string): string {
  return looksEmpty(text) ? `'${text}` : text;
}

export function unguardNoValue(cell: string): string {
  return cell.startsWith("'") && looksEmpty(cell) ? cell.slice(1) : cell;
}
