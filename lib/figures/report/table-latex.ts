import { hasInterval } from "@/lib/stats/estimate";
import {
  type Cell,
  cellLines,
  type FigureColumn,
  type FigureTable,
  isRich,
  notesOf,
  shown,
} from "../figure-table";
import type { Words } from "../words";

const symbols: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After a row's closing \\, a bare bracket or star would be read as its argument.
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "−": "$-$",
  "×": "$\\times$",
  "≥": "$\\geq$",
  "≤": "$\\leq$",
  "†": "\\dag{}",
  "‡": "\\ddag{}",
  ε: "$\\varepsilon$",
  λ: "$\\lambda$",
};

export function escapeLatex(text: string): string {
  return [...text.replace(/[\s\p{Cc}]+/gu, " ")]
    .map((character) => symbols[character] ?? character.replace(/[&%$#_{}]/, "\\$&"))
    .join("");
}

function cellLatex(cell: Cell, column: FigureColumn, words: Words): string {
  const lines = cellLines(cell, column, words);
  if (isRich(cell) && "estimate" in cell && hasInterval(cell.estimate)) {
    const [low, high] = [cell.estimate.low, cell.estimate.high].map((end) =>
      words.number(end, column.unit ?? "count"),
    );
    lines[1] = `[${low}, ${high}]`;
  }
  const [value = "", ...below] = lines.map(escapeLatex);
  if (below.length === 0) return value;
  const stacked = [value, ...below.map((line) => `{\\scriptsize ${line}}`)].join(" \\\\ ");
  return `\\begin{tabular}[t]{@{}${column.unit ? "r" : "l"}@{}}${stacked}\\end{tabular}`;
}

/** A float for the booktabs and adjustbox packages. It will stand alone in a paper, so `subjects` say in its caption what it is of. */
export function tableLatex(table: FigureTable, words: Words, subjects: string[]): string {
  const { columns, rows } = shown(table);
  const row = (cells: string[]): string => `${cells.join(" & ")} \\\\`;
  const sentence = (text: string): string =>
    /[.?。？]$/.test(text) ? text : words.say("report.sentence", { text });
  const caption = [...[...subjects, table.title].map(sentence), ...notesOf(table, words)];
  return [
    "% Needs \\usepackage{booktabs,adjustbox}. Chinese text needs XeLaTeX with xeCJK.",
    "\\begin{table}[htbp]",
    "\\centering\\small",
    "\\begin{adjustbox}{max width=\\linewidth, max totalheight=0.8\\textheight}",
    `\\begin{tabular}{${columns.map(({ unit }) => (unit ? "r" : "l")).join("")}}`,
    "\\toprule",
    row(columns.map(({ header }) => escapeLatex(header))),
    "\\midrule",
    ...rows.map((cells) =>
      row(columns.map((column, index) => cellLatex(cells[index] ?? null, column, words))),
    ),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{adjustbox}",
    `\\caption{${escapeLatex(caption.join(" "))}}`,
    "\\end{table}\n",
  ].join("\n");
}
