import { standaloneConfig } from "@/lib/domain/experiments/config-file";
import type { MappingFlags } from "./mapping-flags";
import { parseConfig } from "./parse-config";
import type { OutputFlags } from "./print-experiment";
import { readMapping } from "./read-mapping";
import { runItems } from "./run-items";

type Numbers = "temperature" | "topP" | "maxTokens" | "samples" | "seed" | "concurrency";

export type EvalFlags = OutputFlags &
  MappingFlags &
  Record<"model", string> &
  Partial<
    Record<"baseUrl" | "server" | "kind" | "judgeModel" | "judgeBaseUrl" | "split" | "answersBy", string>
  > &
  Partial<Record<"strategy" | "criterion", string[]>> &
  Partial<Record<Numbers | "minAccuracy" | "minPassRate", number>>;

/** A local server needs no key, so a variable that is not set is no mistake here. */
const keyFrom = (name: string): string | undefined => (process.env[name]?.trim() ? name : undefined);

/** Writes the config file that the flags stand for, and runs that. Returns the exit code. */
export async function runEval(items: string, flags: EvalFlags): Promise<0 | 1 | 2> {
  const { baseUrl, model, server, concurrency, temperature, topP, maxTokens, samples, seed } = flags;
  const tested = { baseUrl, model, server, concurrency, apiKeyEnv: keyFrom("OPENAI_API_KEY") };
  const elsewhere = flags.judgeBaseUrl !== undefined && flags.judgeBaseUrl !== baseUrl;
  // One server's key is never sent to another.
  const judgeServer = elsewhere
    ? { baseUrl: flags.judgeBaseUrl, concurrency, apiKeyEnv: keyFrom("JUDGE_API_KEY") }
    : tested;
  const config = parseConfig(standaloneConfig, {
    ...{ items, maxTokens, samples, seed },
    models: [{ ...tested, kind: flags.kind }],
    judge: {
      ...judgeServer,
      model: flags.judgeModel ?? model,
      kind: flags.judgeModel ? undefined : flags.kind,
    },
    strategies: flags.strategy,
    decodings: (temperature ?? topP) === undefined ? undefined : [{ method: "sample", temperature, topP }],
    answersBy: flags.answersBy,
    criteria: flags.criterion,
    split: flags.split ?? (flags.strategy?.includes("few-shot") ? "test" : "all"),
    require: { accuracy: flags.minAccuracy, passRate: flags.minPassRate },
  });
  return runItems(config, flags, ".", await readMapping(flags));
}
