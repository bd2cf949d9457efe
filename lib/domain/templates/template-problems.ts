import { type MessageKey, message } from "@/lib/messages/message";
import type { FieldProblem } from "../field-problems";
import { limits } from "../limits";
import type { PairContent } from "../pair";
import { isSlotName, type Piece, parseSlots } from "./parse-slots";
import { describeCombination, fillTemplate, sampleTemplate, type Unusable } from "./sample-template";
import type { SlotTable, TemplateContent } from "./template";

/** A template with no more combinations than this has every one checked. */
export const combinationsChecked = 2000;

function problem(field: string, key: MessageKey, values?: Record<string, string | number>): FieldProblem {
  return { field, message: message(key, values) };
}

function piecesOf(pair: PairContent): { field: string; piece: Piece }[] {
  const fields = [
    "context",
    "prompt_for_understanding",
    "options",
    "prompt_for_generation",
    "reference",
  ] as const;
  return fields.flatMap((name) =>
    [pair[name] ?? ""]
      .flat()
      .flatMap(parseSlots)
      .map((piece) => ({ field: `pair.${name}`, piece })),
  );
}

export function slotsUsed(pair: PairContent): Set<string> {
  return new Set(piecesOf(pair).flatMap(({ piece }) => ("slot" in piece ? piece.slot : [])));
}

function rowProblems({ slots, rows }: SlotTable, field: string): FieldProblem[] {
  if (rows.length === 0) return [problem(field, "templates.problems.noRows", { slot: `{${slots[0]}}` })];
  const seen = new Map<string, number>();
  for (const [index, values] of rows.entries()) {
    const [row, key] = [index + 1, JSON.stringify(values)];
    const first = seen.get(key);
    if (values.length !== slots.length) return [problem(field, "templates.problems.ragged", { row })];
    if (first) return [problem(field, "templates.problems.sameRows", { first, row })];
    seen.set(key, row);
  }
  return [];
}

/** What is wrong with the slots and their use. It is quick enough for every keystroke. */
export function slotProblems({ pair, tables }: TemplateContent): FieldProblem[] {
  const used = slotsUsed(pair);
  if (tables.length === 0 && used.size === 0) return [problem("tables", "templates.problems.noSlots")];
  const problems: FieldProblem[] = [];
  const longest = new Map<string, number>();
  for (const [index, table] of tables.entries()) {
    const field = `tables.${index}`;
    for (const [column, name] of table.slots.entries()) {
      const slot = `{${name}}`;
      if (!isSlotName(name)) problems.push(problem(field, "templates.problems.badName", { name }));
      else if (longest.has(name)) problems.push(problem(field, "templates.problems.twice", { slot }));
      else if (!used.has(name)) problems.push(problem(field, "templates.problems.unused", { slot }));
      longest.set(name, Math.max(0, ...table.rows.map((row) => row[column]?.length ?? 0)));
    }
    problems.push(...rowProblems(table, field));
  }
  let length = 0;
  for (const { field, piece } of piecesOf(pair)) {
    if ("text" in piece) length += piece.text.length;
    else if ("stray" in piece) problems.push(problem(field, "templates.problems.stray", { at: piece.stray }));
    else if (longest.has(piece.slot)) length += longest.get(piece.slot) ?? 0;
    else problems.push(problem(field, "templates.problems.unknown", { slot: `{${piece.slot}}` }));
  }
  if (length > limits.textCharacters) {
    problems.push(problem("tables", "templates.problems.tooLong", { limit: limits.textCharacters }));
  }
  return problems.slice(0, 20);
}

/** The pair's own problem, and then the combination that has it. */
export function unusableProblems(template: TemplateContent, { rows, problem }: Unusable): FieldProblem[] {
  return [
    { field: `pair.${problem.field.split(".")[0]}`, message: problem.message },
    { field: "combination", message: describeCombination(template, rows) },
  ];
}

/** Tries every row at least once, and then combinations at random. */
export function templateProblems(template: TemplateContent): FieldProblem[] {
  const problems = slotProblems(template);
  if (problems.length > 0) return problems;
  const { tables } = template;
  const everyRow = Array.from({ length: Math.max(...tables.map(({ rows }) => rows.length)) }, (_, row) =>
    fillTemplate(
      template,
      tables.map(({ rows }) => row % rows.length),
    ),
  );
  const atRandom = sampleTemplate({ template, seed: 0, from: 0, count: combinationsChecked });
  const unusable = [...everyRow, ...atRandom].find((filled) => "problem" in filled);
  return unusable ? unusableProblems(template, unusable) : [];
}
