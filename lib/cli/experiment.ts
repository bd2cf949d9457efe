import type { Command } from "commander";
import { numberFlag, repeatedFlag } from "./flag-values";
import { addMappingFlags } from "./mapping-flags";
import type { EvalFlags } from "./run-eval";
import type { RunFlags } from "./run-file";

function addOutputFlags(command: Command): Command {
  return command
    .option("--estimate", "print what it would cost, and call no model")
    .option("-o, --out <file>", "write each reply there with its calls, as JSON Lines")
    .option("--json", "print the result as JSON");
}

export function addRun(program: Command): void {
  addOutputFlags(program.command("run"))
    .description("run an experiment from a config file; exit 1 if it misses a threshold")
    .argument("<file>", "YAML or JSON")
    .option("--as <email>", "on a release: the admin to record this under; left out, the first")
    .action(async (path: string, flags: RunFlags) => {
      const { runFile } = await import("./run-file");
      process.exitCode = await runFile(path, flags);
    });
}

export function addEval(program: Command): void {
  const command = program
    .command("eval")
    .description("run one model on a file of pairs, with no set-up; the key comes from OPENAI_API_KEY")
    .argument("<items>", "CSV, TSV, XLSX, JSON, JSON Lines or Parquet")
    .option("--base-url <url>", "an OpenAI-compatible server, such as http://127.0.0.1:11434/v1")
    .requiredOption(
      "--model <name>",
      "the model to test; with --server inprocess, a GGUF file, its folder or hf:OWNER/REPO",
    )
    .option(
      "--server <kind>",
      "such as vllm or ollama, which says what it can decode; inprocess needs no server",
    )
    .option("--kind <kind>", "base, for a model that takes the completions route (default: instruct)")
    .option("--judge-model <name>", "the model that scores the replies; left out, the same one")
    .option("--judge-base-url <url>", "the judge's server, if another; its key comes from JUDGE_API_KEY")
    .option(
      "--strategy <name>",
      "a strategy at its defaults; repeat it to compare with the first",
      repeatedFlag,
    )
    .option("--criterion <name>", "judge only this; repeat it for each", repeatedFlag)
    .option("--split <name>", "test, validation, train or all (default: all, or test with few-shot)")
    .option(
      "--answers-by <way>",
      "letter, or probability to compare the options' likelihoods (default: letter)",
    )
    .option("--temperature <number>", "for the replies", numberFlag)
    .option("--top-p <number>", "for the replies", numberFlag)
    .option("--max-tokens <number>", "of a reply (default: 150)", numberFlag)
    .option("--samples <number>", "replies to each pair (default: 1)", numberFlag)
    .option("--seed <number>", "also rotates the options (default: 1)", numberFlag)
    .option("--concurrency <number>", "calls at once (default: 4)", numberFlag)
    .option("--min-accuracy <share>", "exit 1 under this, from 0 to 1", numberFlag)
    .option("--min-pass-rate <share>", "exit 1 under this, from 0 to 1", numberFlag);
  addOutputFlags(addMappingFlags(command, "pairs")).action(async (path: string, flags: EvalFlags) => {
    const { runEval } = await import("./run-eval");
    process.exitCode = await runEval(path, flags);
  });
}
