import { parseHTML } from "linkedom";
import { languageTags } from "@/lib/messages/locale";
import { type FigureChart, toSvg } from "../drawing";
import {
  type Cell,
  cellLines,
  type FigureColumn,
  type FigureTable,
  isRich,
  notesOf,
  shown,
} from "../figure-table";
import { paperPalette } from "../palette";
import { tableCsv } from "../table-csv";
import type { Words } from "../words";
import { reportStyle } from "./report-style";
import { tableLatex } from "./table-latex";

export type Block =
  | { finding: string }
  | { text: string }
  | { note: string }
  | { list: string[] }
  | { chart: FigureChart }
  /** Small ones, side by side. */
  | { charts: FigureChart[] }
  | { table: FigureTable };

export type Section = { title: string; blocks: Block[] };
export type Report = { title: string; subtitle: string; simulated: boolean; sections: Section[] };

/** Markup that is safe as it stands. Any other text is escaped wherever it is put into `html`. */
class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | Part[];

function markupOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(markupOf).join("");
  return part || part === 0
    ? String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    : "";
}

function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => text + markupOf(parts[index])).join(""));
}

/** `prefix` makes each section's file names its own. */
type Context = { words: Words; mark: string | null; section: string; prefix: string };

function fileLink(label: string, name: string, type: string, content: string, { prefix }: Context): Markup {
  const href = `data:${type};charset=utf-8;base64,${Buffer.from(content).toString("base64")}`;
  return html`<a download="${prefix}${name}" href="${href}">${label}</a>`;
}

function chartHtml({ name, title, draw, paperWidth = 720 }: FigureChart, context: Context): Markup {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg = toSvg({ ...draw(paperWidth, paperPalette), document }, paperPalette, context.mark);
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  const file = fileLink(
    context.words.say("dashboards.svg"),
    `${name}.svg`,
    "image/svg+xml",
    svg.outerHTML,
    context,
  );
  return html`<figure><figcaption>${title}<span class="files">${file}</span></figcaption><div role="img" aria-label="${title}">${new Markup(svg.outerHTML)}</div></figure>`;
}

function cellHtml(cell: Cell, column: FigureColumn, words: Words): Markup {
  const [value, ...below] = cellLines(cell, column, words);
  const tone = isRich(cell) && "text" in cell && cell.tone;
  const flag = isRich(cell) && cell.flag;
  const lines = below.map((line) =>
    line === flag ? html`<small class="warn">${line}</small>` : html`<small>${line}</small>`,
  );
  return html`<td class="${column.unit ? "number" : tone}">${value}${lines}</td>`;
}

function tableHtml(table: FigureTable, context: Context): Markup {
  const { words, mark, section } = context;
  const { columns, rows } = shown(table);
  const files = [
    fileLink(
      words.say("dashboards.csv"),
      `${table.name}.csv`,
      "text/csv",
      tableCsv(table, mark !== null),
      context,
    ),
    fileLink(
      words.say("report.latex"),
      `${table.name}.tex`,
      "application/x-tex",
      tableLatex(table, words, mark ? [mark, section] : [section]),
      context,
    ),
  ];
  const head = columns.map(
    ({ header, unit }) => html`<th scope="col" class="${unit && "number"}">${header}</th>`,
  );
  const body = rows.map(
    (row) => html`<tr>${columns.map((column, index) => cellHtml(row[index] ?? null, column, words))}</tr>\n`,
  );
  const notes = [table.description, ...notesOf(table, words), mark && `${mark}.`].filter(Boolean).join(" ");
  return html`<figure><figcaption>${table.title}<span class="files">${files}</span></figcaption>
<div class="scrolls" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table></div>
<p class="note">${notes}</p></figure>`;
}

function blockHtml(block: Block, context: Context): Markup {
  if ("finding" in block) return html`<p class="finding">${block.finding}</p>`;
  if ("text" in block) return html`<p>${block.text}</p>`;
  if ("note" in block) return html`<p class="note">${block.note}</p>`;
  if ("list" in block)
    return html`${block.list.length > 0 && html`<ul>${block.list.map((entry) => html`<li>${entry}</li>`)}</ul>`}`;
  if ("chart" in block) return chartHtml(block.chart, context);
  if ("charts" in block)
    return html`<div class="charts">${block.charts.map((chart) => chartHtml(chart, context))}</div>`;
  return tableHtml(block.table, context);
}

/** One file with no script, which fetches nothing. It holds no date, so the same data give the same bytes. */
export function reportHtml({ title, subtitle, simulated, sections }: Report, words: Words): string {
  const mark = simulated ? words.say("dashboards.simulatedMark") : null;
  const body = sections.map((section, index) => {
    const context = {
      words,
      mark,
      section: section.title,
      prefix: `${simulated ? "simulated-" : ""}${index + 1}-`,
    };
    const blocks = section.blocks.map((block) => [blockHtml(block, context), "\n"]);
    return html`<section id="section-${index + 1}"><h2>${index + 1}. ${section.title}</h2>\n${blocks}</section>\n`;
  });
  const contents = sections.map(
    (section, index) => html`<li><a href="#section-${index + 1}">${section.title}</a></li>`,
  );
  return html`<!doctype html>
<html lang="${languageTags[words.locale]}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${new Markup(reportStyle)}</style></head>
<body><main>${simulated && html`<p class="simulated">${words.say("shell.simulated")}</p>`}
<h1>${title}</h1><p class="subtitle">${subtitle}</p>
<nav><ol>${contents}</ol></nav>
${body}</main></body></html>
`.text;
}
