import { appendFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { connection } from "@/lib/domain/endpoint";
import type { FileModel, StandaloneConfig } from "@/lib/domain/experiments/config-file";
import type { Mapping } from "@/lib/domain/mapping";
import { planStandalone, type StandalonePlan } from "@/lib/features/experiments/plan-standalone";
import { type Listener, runStandalone } from "@/lib/features/experiments/run-standalone";
import type { KeyedModel, Meter } from "@/lib/features/experiments/standalone-calls";
import { type ReadPair, readPairs } from "@/lib/formats/read-pairs";
import { readAll } from "@/lib/formats/reading";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { AppError } from "@/lib/server/errors";
import { namingFields } from "./parse-config";
import { type OutputFlags, printEstimate, printResults, progressPrinter } from "./print-experiment";
import { readWholeFile } from "./read-whole-file";

function keyed(model: FileModel, folder: string): KeyedModel {
  if (model.server === "inprocess" && !model.model.startsWith("hf:"))
    return { ...model, model: resolve(folder, model.model), apiKey: null };
  if (!model.apiKeyEnv) return { ...model, apiKey: null };
  const { data: apiKey } = connection.shape.apiKey.safeParse(process.env[model.apiKeyEnv]);
  if (!apiKey) throw new AppError("invalid", message("experiments.errors.noKey", { name: model.name }));
  return { ...model, apiKey };
}

function planFor(
  { models, judge, chooser, ...config }: StandaloneConfig,
  items: ReadPair[],
  folder: string,
): StandalonePlan {
  try {
    const helpers = { judge: judge && keyed(judge, folder), chooser: chooser && keyed(chooser, folder) };
    return planStandalone(
      { ...config, ...helpers, models: models.map((model) => keyed(model, folder)) },
      items,
    );
  } catch (error) {
    throw namingFields(error);
  }
}

/** Each line is written as it comes, so a run that stops keeps what it paid for. */
function recorder(path: string): Listener {
  try {
    writeFileSync(path, "");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new AppError("invalid", message("report.errors.cannotWrite", { path, code }));
  }
  return ({ system, pair: { id, row }, result: { answers, criteria, replies, made }, calls }) => {
    const samples = replies.map(({ status, scores }, sample) => ({
      ...{ status, text: made[sample]?.text, calls: calls[sample] },
      scores: Object.fromEntries(criteria.map((name, index) => [name, scores[index]])),
    }));
    appendFileSync(
      path,
      `${JSON.stringify({ system, id, row, answer: answers[0] ?? null, replies: samples })}\n`,
    );
  };
}

/** Runs a file of pairs, with no database. A model's path counts from `folder`. Returns the exit code. */
export async function runItems(
  config: StandaloneConfig,
  flags: OutputFlags,
  folder: string,
  mapping?: Mapping,
): Promise<0 | 1 | 2> {
  const read = await readWholeFile(config.items, (source) => readAll(readPairs(source, mapping)));
  if (!read) return 2;
  const plan = planFor(config, read.items, folder);
  printEstimate(plan.estimate, flags);
  if (flags.estimate) return 0;

  const record = flags.out ? recorder(flags.out) : null;
  const meter: Meter = { calls: 0, failed: 0, spent: 0, lastProblem: null };
  const tell = progressPrinter();
  let done = 0;
  const arms = await runStandalone(plan, meter, (work) => {
    record?.(work);
    tell(++done, plan.pairs.length * plan.arms.length, meter.spent);
  });
  if (meter.lastProblem) console.error(render(meter.lastProblem));
  if (meter.calls > 0 && meter.failed === meter.calls) return 1;
  const { judge, chooser } = plan;
  const chooserScores = chooser !== null && chooser.model === judge?.model;
  const selfJudged = plan.arms.some(({ model }) => model.model === judge?.model);
  return printResults({ arms, chooserScores, selfJudged, spent: meter.spent }, config.require, flags);
}
