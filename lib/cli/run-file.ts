import { dirname, resolve } from "node:path";
import { parse } from "yaml";
import { standaloneConfig, storedConfig } from "@/lib/domain/experiments/config-file";
import { decodeText } from "@/lib/formats/decode-text";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { namingFields, parseConfig } from "./parse-config";
import type { OutputFlags } from "./print-experiment";
import { readInputFile } from "./read-input-file";
import { runItems } from "./run-items";

export type RunFlags = OutputFlags & { as?: string };

async function readConfigFile(path: string): Promise<unknown> {
  const input = await readInputFile(path);
  if ("problem" in input) throw new AppError("invalid", input.problem.message);
  try {
    return parse(String(decodeText(input.bytes)));
  } catch (error) {
    const [reason = ""] = (error as Error).message.split(":\n");
    throw new AppError("invalid", message("experiments.errors.notYaml", { path, reason }));
  }
}

/** Returns the exit code. */
export async function runFile(path: string, flags: RunFlags): Promise<0 | 1 | 2> {
  const given = await readConfigFile(path);
  if (typeof given === "object" && given !== null && "release" in given) {
    const config = parseConfig(storedConfig, given);
    if (flags.out) throw new AppError("invalid", message("experiments.errors.outIsForFiles"));
    // Only this form loads the database's code.
    const { runRelease } = await import("./run-release");
    return runRelease(config, path, flags).catch((error) => Promise.reject(namingFields(error)));
  }
  const config = parseConfig(standaloneConfig, given);
  return runItems({ ...config, items: resolve(dirname(path), config.items) }, flags, dirname(path));
}
