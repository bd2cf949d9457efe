import { readFile } from "node:fs/promises";
import type { Mapping } from "@/lib/domain/mapping";
import { decodeText } from "@/lib/formats/decode-text";
import { parseJson } from "@/lib/formats/parse-json";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { MappingFlags } from "./mapping-flags";

async function mappingIn(path: string): Promise<Mapping> {
  const bytes = await readFile(path).catch(({ code = "" }: NodeJS.ErrnoException) => {
    throw new AppError("invalid", message("files.unreadable", { path, code }));
  });
  const { mapping } = await import("@/lib/domain/mapping");
  const { data } = mapping.safeParse(parseJson(String(decodeText(bytes))));
  if (!data) throw new AppError("invalid", message("imports.errors.badMapping", { path }));
  return data;
}

/** A flag goes before the file. */
export async function readMapping({
  mapping,
  map = [],
  fill = [],
  sheet,
  answersFrom,
  judges,
}: MappingFlags): Promise<Mapping> {
  const saved = mapping ? await mappingIn(mapping) : {};
  return {
    columns: { ...saved.columns, ...Object.fromEntries(map) },
    fill: { ...saved.fill, ...Object.fromEntries(fill) },
    sheet: sheet ?? saved.sheet,
    answersFrom: answersFrom ? ({ "0": 0, "1": 1 } as const)[answersFrom] : saved.answersFrom,
    judges: judges?.split(",").flatMap((name) => name.trim() || []) ?? saved.judges,
  };
}
