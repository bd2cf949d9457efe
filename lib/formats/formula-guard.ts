// Text that already starts with apostrophes gets one more, so that removing one always restores it.
const formulaLike = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** A leading apostrophe keeps a spreadsheet from running the cell as a formula. */
export function guardFormula(text: string): string {
  return formulaLike.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && formulaLike.test(cell) ? cell.slice(1) : cell;
}
