// An experiment in memory, for a machine with no installation. Its prompts, readers and figures are a stored run's.

import { setMaxListeners } from "node:events";
import pMap from "p-map";
import { type ArmPair, type ArmResult, armResults, type MadeReply } from "@/lib/domain/experiments/results";
import type { Answer, Reply } from "@/lib/domain/gap/pair-result";
import { hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import type { ChatReply } from "@/lib/models/chat-model";
import { totalOf } from "@/lib/models/count-tokens";
import { readScore } from "@/lib/models/prompts/judge";
import { questionFor, withProbabilities } from "@/lib/models/prompts/question-for";
import { settingsDropped } from "@/lib/models/settings-dropped";
import { questionsOn, stepsFor } from "@/lib/models/strategies/for-pair";
import type { StepName } from "@/lib/models/strategies/steps";
import { AppError } from "@/lib/server/errors";
import type { FilePair, StandaloneArm, StandalonePlan } from "./plan-standalone";
import { refusedSettings } from "./require-settings";
import { type Ask, askerOf, type KeyedModel, type Meter } from "./standalone-calls";

type Call = ChatReply & { step: StepName; dropped: boolean };
type Askers = Record<"speaker" | "judge" | "chooser", Ask>;
type Made = { reply: Reply; made: MadeReply; calls: Call[] };

/** Hears of each arm's work on each pair, as it ends. */
export type Listener = (done: { system: string; pair: FilePair; result: ArmPair; calls: Call[][] }) => void;

async function answer(
  pair: FilePair,
  seed: number,
  answersBy: StandalonePlan["answersBy"],
  ask: Ask,
): Promise<Answer[]> {
  if (!hasUnderstanding(pair)) return [];
  const { request, rotation, choiceIn } = questionFor(pair, seed, answersBy);
  const reply = await ask(request);
  const checked = reply && withProbabilities(request, { ok: true, reply });
  if (checked && !checked.ok) throw new AppError("unavailable", checked.failure.problem);
  return [{ status: reply?.status ?? "failed", rotation, choice: reply && choiceIn(reply) }];
}

async function speak({ plan }: StandaloneArm, pair: FilePair, sample: number, ask: Askers): Promise<Made> {
  const calls: Call[] = [];
  const steps = stepsFor(plan, pair, sample);
  let state = steps.next();
  while (!state.done) {
    const { name: step, request } = state.value;
    const own = step !== "verdict";
    const reply = await (own ? ask.speaker : ask.chooser)(request);
    if (!reply) break;
    const refusal = own && refusedSettings(plan.decoding, request, reply);
    if (refusal) throw new AppError("unavailable", refusal.problem);
    calls.push({ ...reply, step, dropped: own && settingsDropped(request, reply).length > 0 });
    state = steps.next(reply);
  }
  const { status, text } = state.done ? state.value.said : { status: "failed" as const, text: "" };
  const scores: Reply["scores"] = [];
  for (const { about } of questionsOn(pair, plan.criteria)) {
    const verdict = status === "complete" ? await ask.judge(about(text)) : null;
    scores.push(verdict && readScore(verdict));
  }
  const { inputTokens, outputTokens, milliseconds } = totalOf(calls);
  const made = {
    ...{ status, text, calls: calls.length },
    tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
    milliseconds,
    dropped: calls.some(({ dropped }) => dropped),
    ranked: calls.some((call) => call.step === "verdict" && readScore(call) !== null),
  };
  return { reply: { status, scores }, made, calls };
}

export async function runStandalone(
  plan: StandalonePlan,
  meter: Meter,
  heard: Listener,
): Promise<ArmResult[]> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const known = new Map<string, Ask>();
  /** A model that also judges has one set of places. */
  function askerFor(model: KeyedModel): Ask {
    const key = JSON.stringify({ ...model, name: null });
    const ask = known.get(key) ?? askerOf(model, meter, plan.budget, stop.signal);
    known.set(key, ask);
    return ask;
  }

  async function onPair(pair: FilePair, position: number): Promise<ArmPair[]> {
    // No strategy touches the question, so a model answers it once for all its arms.
    const answered = new Map<KeyedModel, Answer[]>();
    const results: ArmPair[] = [];
    for (const arm of plan.arms) {
      const { model, system } = arm;
      const [speaker, judge] = [askerFor(model), askerFor(plan.judge ?? model)];
      const ask = { speaker, judge, chooser: askerFor(plan.chooser ?? model) };
      const answers = answered.get(model) ?? (await answer(pair, arm.plan.seed, plan.answersBy, speaker));
      answered.set(model, answers);
      const spoken: Made[] = [];
      for (let sample = 0; hasGeneration(pair) && sample < arm.samples; sample++)
        spoken.push(await speak(arm, pair, sample, ask));
      const result = {
        ...{ position, phenomenon: pair.phenomenon, language: pair.language, answers },
        ...{ options: pair.options.length, key: pair.answer },
        criteria: questionsOn(pair, arm.plan.criteria).map(({ criterion }) => criterion),
        replies: spoken.map(({ reply }) => reply),
        made: spoken.map(({ made }) => made),
      };
      heard({ system, pair, result, calls: spoken.map(({ calls }) => calls) });
      results.push(result);
    }
    return results;
  }

  const concurrency = Math.max(
    ...plan.arms.map(({ model }) => model.concurrency),
    plan.judge?.concurrency ?? 1,
  );
  const byPair = await pMap(plan.pairs, onPair, { concurrency }).finally(() => stop.abort());
  return armResults(
    plan.arms.map((arm, index) => ({
      ...arm,
      pairs: byPair.flatMap((results) => results[index] ?? []),
      judge: arm.plan.criteria.map(({ name }) => ({ criterion: name, standing: "unchecked" })),
    })),
    plan.passScore,
  );
}
