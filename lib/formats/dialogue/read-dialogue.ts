import { maskTurns } from "@/lib/domain/mining/mask";
import { type Message, message } from "@/lib/messages/message";
import { decodeText, signatureOf, undecodable } from "../decode-text";
import { type FileProblem, fileProblem, inRowOrder } from "../file-problem";
import { asBuffer } from "../file-source";
import { readAssCues } from "./ass-cues";
import type { ReadCues } from "./cue";
import { cueTurns } from "./cue-turns";
import { logFieldsOf } from "./log-columns";
import { logTurns } from "./log-turns";
import { novelTurns } from "./novel-turns";
import type { ReadTurns } from "./plain-text";
import { readTimedCues, timing } from "./timed-cues";
import { transcriptTurns } from "./transcript-turns";

export type DialogueFormat = "subtitles" | "novel" | "log";
export type ReadDialogue = Required<ReadTurns> & { format: DialogueFormat | null };

function isLog(head: string, fileName: string): boolean {
  if (/\.(csv|tsv|json|jsonl|ndjson)$/i.test(fileName) || /^\s*(```\w*\s*)?(\[\s*)*\{\s*"/.test(head))
    return true;
  const namesColumns = (line: string): boolean => {
    const cells = line.split(/[,;\t|]/);
    const fields = logFieldsOf(cells).filter(Boolean);
    return fields.length >= 2 && cells.every((cell) => cell.length < 40);
  };
  return head.split("\n", 10).some(namesColumns);
}

function damageIn(text: string): FileProblem[] {
  if (!text.includes(undecodable) && !text.includes("\0")) return [];
  return text.split("\n").flatMap((line, index) => {
    const key = line.includes("\0") ? "forms.nul" : line.includes(undecodable) && "files.undecodable";
    return key ? [{ row: index + 1, field: null, message: message(key) }] : [];
  });
}

/** The content decides before the name does, since subtitles and logs are often saved as ".txt". */
async function readAny(
  bytes: Uint8Array,
  text: string,
  fileName: string,
): Promise<ReadTurns & { format: DialogueFormat }> {
  const head = text.slice(0, 20_000);
  const subtitles = ({ cues, problems }: ReadCues): ReadTurns & { format: DialogueFormat } => ({
    format: "subtitles",
    turns: cueTurns(cues),
    problems: [...problems, ...damageIn(text)],
  });
  if (/^[ \t]{0,20}(\[(Script Info|Events)\]|Dialogue: ?(Marked=)?\d+,\d)/im.test(head))
    return subtitles(readAssCues(text));
  if (timing.test(head) || head.trimStart().startsWith("WEBVTT")) return subtitles(readTimedCues(text));
  if (isLog(head, fileName)) return { format: "log", ...(await logTurns(bytes, text, fileName)) };
  if (/\.(srt|vtt|ass|ssa)$/i.test(fileName)) return subtitles(readTimedCues(text));
  const transcript = transcriptTurns(text)?.map((turn) => ({ ...turn, scene: 0 }));
  return {
    format: transcript ? "log" : "novel",
    turns: transcript ?? novelTurns(text),
    problems: damageIn(text),
  };
}

/** The turns of subtitles, a novel or a log. They are masked here, so that no caller ever holds the rest. */
export async function readDialogue(bytes: Uint8Array, fileName: string): Promise<ReadDialogue> {
  const refuse = (why: Message): ReadDialogue => ({
    format: null,
    turns: [],
    problems: [fileProblem(why)],
    warnings: [],
  });
  // Only a log comes as a workbook or as Parquet.
  const isTable = ["zip", "parquet"].includes(signatureOf(asBuffer(bytes)) ?? "");
  const decoded = isTable ? "" : decodeText(bytes);
  if (typeof decoded !== "string") return refuse(decoded);
  const text = decoded.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, "\n");
  if (!isTable && text.trim() === "") return refuse(message("mining.files.empty"));
  const {
    format,
    turns,
    problems,
    warnings = [],
  } = isTable
    ? { format: "log" as const, ...(await logTurns(bytes, text, fileName)) }
    : await readAny(bytes, text, fileName);
  if (turns.length + problems.length === 0) return refuse(message("mining.files.noTurns", { format }));
  const wellFormed = turns.map((turn) => ({ ...turn, text: turn.text.toWellFormed() }));
  return { format, turns: maskTurns(wellFormed), problems: inRowOrder(problems), warnings };
}
