import { decodeHTMLStrict } from "entities/decode";
import type { Spoken } from "@/lib/domain/mining/turn";
import { message } from "@/lib/messages/message";
import { fileProblem } from "../file-problem";
import { nameKey } from "../file-record";
import { isObject, parseJson } from "../parse-json";
import { logColumns } from "./log-columns";
import { logRecords } from "./log-records";
import { labelled, type ReadTurns, tidy } from "./plain-text";
import { transcriptTurns } from "./transcript-turns";

type Values = Record<string, unknown>;

const byKey = (object: Values): Values =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [nameKey(name), value]));
const columnIn = (values: Values, names: string[]): string | undefined =>
  names.find((name) => name in values);

/** Help desks export their messages as HTML, whose tags and entities could keep a number from being masked. */
function withoutHtml(text: string): string {
  const bare = text
    .replace(/<\/?(?:p|div|br|li|ul|ol)(?: [^<>]{0,500})?\/?>/gi, " ")
    .replace(/<\/?(?:[abiu]|em|strong|span|font)(?: [^<>]{0,500})?>/gi, "");
  return decodeHTMLStrict(bare);
}

/** Chat APIs give a message as a list of parts, and a sender as an object. */
function textOf(value: unknown, names: string[]): string {
  if (Array.isArray(value)) return tidy(value.map((part) => textOf(part, names)).join(" "));
  if (!isObject(value)) return tidy(withoutHtml(String(value ?? "")));
  const inner = byKey(value);
  return textOf(inner[columnIn(inner, names) ?? ""], names);
}

/** The turns that a row or a message holds by itself. Null where it has no column for words. */
function turnsIn(values: Values): Spoken[] | null {
  const textColumn = columnIn(values, logColumns.text);
  const speakerColumn = columnIn(values, logColumns.speaker);
  const opening = columnIn(values, logColumns.opening) ?? textColumn;
  const reply = columnIn(values, logColumns.reply);
  const said = (column: string): string => textOf(values[column], logColumns.text);
  // Beside a column of words, "user" and "agent" hold names.
  const isExchange = !textColumn || (!speakerColumn && reply !== undefined);
  if (isExchange && opening && reply) {
    const role = (column: string): string | null =>
      /^(customer|user|client|human|agent|assistant|bot|support|客户|用户|顾客|客服)/.exec(column)?.[0] ??
      null;
    return [textColumn ?? opening, reply].map((column) => ({ speaker: role(column), text: said(column) }));
  }
  if (!textColumn) return null;
  const speakers = logColumns.speaker.filter((name) => name in values);
  const speaker = speakers.map((name) => textOf(values[name], [...logColumns.speaker, "id"])).find(Boolean);
  return [{ speaker: speaker ?? null, text: said(textColumn) }];
}

/** A cell may hold the list as JSON, or as lines of "Name: speech". */
function listIn(values: Values): unknown[] | null {
  const hasSpeaker = columnIn(values, logColumns.speaker) && columnIn(values, logColumns.text);
  for (const name of [...logColumns.messages, "text"]) {
    const value = values[name];
    const parsed = typeof value === "string" && /^\s*\[\s*[[{"]/.test(value) ? parseJson(value) : value;
    if (Array.isArray(parsed) && name !== "text") return parsed;
    const turns = typeof value === "string" && !hasSpeaker && transcriptTurns(value.replace(/\r\n?/g, "\n"));
    if (turns) return turns;
  }
  return null;
}

/** A list of messages is one conversation, and a list of such lists is several. Null where an entry is neither. */
function conversationsIn(list: unknown[]): Spoken[][] | null {
  const own: Spoken[] = [];
  const inner: Spoken[][] = [];
  for (const entry of list) {
    if (typeof entry === "string") {
      const text = textOf(entry, []);
      own.push(labelled(text) ?? { speaker: null, text });
      continue;
    }
    const isPair = Array.isArray(entry) && entry.length === 2 && typeof entry[1] === "string";
    const values = isPair
      ? { speaker: entry[0], text: entry[1] }
      : isObject(entry)
        ? byKey(entry)
        : { messages: entry };
    const nested = listIn(values);
    const conversations = nested && conversationsIn(nested);
    const turns = nested ? null : turnsIn(values);
    if (!conversations && !turns) return null;
    for (const conversation of conversations ?? []) inner.push(conversation);
    own.push(...(turns ?? []));
  }
  return [own, ...inner];
}

/** Beside an assistant, these roles are its instructions and tools. Elsewhere "system" is the one who answers. */
function withoutInstructions(turns: Spoken[]): Spoken[] {
  if (!turns.some(({ speaker }) => /^(assistant|gpt)$/i.test(speaker ?? ""))) return turns;
  return turns.filter(({ speaker }) => !/^(system|developer|tool|function)$/i.test(speaker ?? ""));
}

/** JSON Lines whose lines are bare lists are given a name for them, since a record is an object. */
function withNamedLists(text: string): Uint8Array | null {
  const lines = text.split("\n").map((line) => line.trim());
  const filled = lines.filter(Boolean);
  if (filled.length < 2 || !filled.every((line) => line.startsWith("[") && line.endsWith("]"))) return null;
  return Buffer.from(lines.map((line) => line && `{"messages":${line}}`).join("\n"));
}

/** One turn a row, one exchange a row, or one conversation a row. Rows of one conversation need not be together. */
export async function logTurns(bytes: Uint8Array, text: string, fileName: string): Promise<ReadTurns> {
  const { records, problems, warnings } = await logRecords(withNamedLists(text) ?? bytes, fileName);
  const conversations = new Map<string | number, Spoken[]>();
  const unread: number[] = [];
  let id = "";
  for (const { row, values } of records) {
    const list = listIn(values);
    const turns = list ? null : turnsIn(values);
    const whole = list && conversationsIn(list);
    if (!whole && !turns) unread.push(row);
    for (const conversation of whole ?? []) conversations.set(conversations.size, conversation);
    if (!turns) continue;
    const textColumn = columnIn(values, logColumns.text);
    const idColumn = logColumns.conversation.find((name) => name in values && name !== textColumn);
    // A spreadsheet's merged cell gives the id once, in the conversation's first row.
    id = textOf(values[idColumn ?? ""], ["id"]) || id;
    const key = idColumn || turns.length === 1 ? id : conversations.size;
    if (!conversations.get(key)?.push(...turns)) conversations.set(key, turns);
  }
  if (unread.length > 0 && unread.length === records.length)
    problems.push(fileProblem(message("mining.files.logColumns")));
  else
    for (const row of unread) problems.push({ row, field: null, message: message("mining.files.noMessage") });

  const turns = [...conversations.values()]
    .map((conversation) => withoutInstructions(conversation).filter(({ text: said }) => said !== ""))
    .filter((conversation) => conversation.length > 0)
    .flatMap((conversation, scene) => conversation.map((turn) => ({ ...turn, scene })));
  return { turns, problems, warnings };
}
