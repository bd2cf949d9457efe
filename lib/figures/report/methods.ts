import type { ArmSettings } from "@/lib/domain/experiments/grid";
import type { Scale } from "@/lib/domain/rating";
import type { RunSettings } from "@/lib/domain/run-settings";
import { defaultEpsilon } from "@/lib/stats/alt-test";
import { groupBy } from "@/lib/stats/group-by";
import { defaultResamples, defaultSeed } from "@/lib/stats/percentile-interval";
import type { Words } from "../words";
import { armMethods } from "./arm-methods";

export type RanRun = RunSettings & {
  number: number;
  kind: "model" | "noContext" | "references";
  system: string;
  imported: boolean;
  split: string | null;
  arm: ArmSettings | null;
  chooser: string | null;
  chooserScores: boolean;
  model: string | null;
  endpointKind: string | null;
  judge: string | null;
  judgeModel: string | null;
  calls: number;
  failed: number;
  incomplete: number;
  cached: number;
  /** Verdicts that came back, and from which no score could be read. */
  unreadableVerdicts: number;
  rubrics: { name: string; version: number; hasJudgePrompt: boolean }[];
  /** Calls that went without a setting, because the server would not take it. */
  refusals: { of: string; setting: string; calls: number }[];
};

type Release = { name: string; hash: string } & Record<
  "pairs" | "understanding" | "generation" | "unvalidated" | "onSample" | "modelWritten" | "test",
  number
>;

type Sample = { systems: string[]; tuningSeed: number | null; toppedUpIn: string[] } & Record<
  | "number"
  | "seed"
  | "overlap"
  | "population"
  | "anchors"
  | "scored"
  | "answers"
  | "notBlind"
  | "tuning"
  | "toppedUp",
  number
>;

export type Common = {
  simulated: boolean;
  bar: number;
  weighted: boolean;
  version: string /** Whether the test gave any figure. */;
  altTested: boolean;
};
export type StudyFacts = Common & {
  release: Release;
  runs: RanRun[];
  unfinished: number[];
  samples: Sample[];
  passScore: number;
  /** Whether PPI++ gave any figure. */
  corrected: boolean;
};
export type FileFacts = Common & {
  name: string;
  scale: Scale;
  criteria: number;
  people: number;
  judges: number;
};

type Sentences = (string | false)[];

export const paragraph = (sentences: Sentences): string => sentences.filter(Boolean).join(" ");

/** Models that ran with the same settings are described together. */
function ofModels(runs: RanRun[], release: Release, { say, list }: Words): Sentences {
  const settingsOf = ({ maxTokens, temperature, topP, seed, answersBy }: RanRun): string =>
    [maxTokens, temperature, topP, seed, answersBy].join();
  return [...groupBy(runs, settingsOf).values()].flatMap((alike) =>
    alike.slice(0, 1).flatMap(({ maxTokens, temperature, topP, seed, answersBy }) => {
      const names = alike.map(({ number, system, model, endpointKind }) =>
        say("report.methods.system", { number, system, model: model ?? "", kind: endpointKind ?? "" }),
      );
      const settings = { count: alike.length, answersBy, maxTokens, temperature, topP, seed: String(seed) };
      return [
        say("report.methods.systems", { systems: list(names) }),
        release.understanding > 0 && say("report.methods.questions", settings),
        release.generation > 0 && say("report.methods.replies", settings),
      ];
    }),
  );
}

function ofRuns(runs: RanRun[], release: Release, words: Words): Sentences {
  const { say } = words;
  const total = (count: "calls" | "failed" | "incomplete" | "cached" | "unreadableVerdicts"): number =>
    runs.reduce((sum, run) => sum + run[count], 0);
  return [
    ...ofModels(
      runs.filter(({ kind, imported }) => kind === "model" && !imported),
      release,
      words,
    ),
    ...runs.flatMap((run) => armMethods(run, words)),
    ...runs.map(
      ({ imported, number, system }) => imported && say("report.methods.imported", { number, system }),
    ),
    ...runs.map(
      ({ kind, number, system, seed }) =>
        kind !== "model" && say(`report.methods.${kind}`, { number, system, seed: String(seed) }),
    ),
    ...runs.flatMap(({ number, refusals }) =>
      refusals.map((refusal) => say("report.methods.refused", { number, ...refusal })),
    ),
    say("report.methods.calls", {
      calls: total("calls"),
      failed: total("failed"),
      incomplete: total("incomplete"),
      cached: total("cached"),
    }),
    runs.some(({ judge }) => judge !== null) &&
      say("report.methods.verdicts", { count: total("unreadableVerdicts") }),
  ];
}

function ofSplits(runs: RanRun[], release: Release, { say, list }: Words): Sentences {
  if (runs.every(({ split }) => !split)) return [say("report.methods.allSplits", { count: release.test })];
  return [...groupBy(runs, ({ split }) => split ?? "all")].map(([split, alike]) =>
    say("report.methods.split", {
      split,
      count: alike.length,
      numbers: list(alike.map(({ number }) => String(number))),
    }),
  );
}

function ofJudging(runs: RanRun[], words: Words): Sentences {
  const { say, list } = words;
  const judged = runs.filter(({ judge }) => judge !== null);
  return [...groupBy(judged, ({ judge, rubrics }) => JSON.stringify([judge, rubrics])).values()].flatMap(
    (alike) =>
      alike.slice(0, 1).map(({ judge, judgeModel, rubrics }) =>
        say("report.methods.judge", {
          count: alike.length,
          numbers: list(alike.map(({ number }) => String(number))),
          judge: judge ?? "",
          model: judgeModel ?? "",
          rubrics: list(
            rubrics.map(({ name, version, hasJudgePrompt }) =>
              say(hasJudgePrompt ? "report.methods.rubricWithPrompt" : "report.methods.rubric", {
                name: words.name(name),
                version,
              }),
            ),
          ),
        }),
      ),
  );
}

function ofSample(sample: Sample, { say, list, name }: Words): Sentences {
  const { number, anchors, population, overlap, scored, answers, toppedUp, notBlind, tuning } = sample;
  return [
    say("report.methods.sample", {
      number,
      anchors,
      population,
      systems: list(sample.systems),
      seed: String(sample.seed),
    }),
    toppedUp > 0 && say("report.methods.toppedUp", { count: toppedUp }),
    sample.toppedUpIn.length > 0 &&
      say("report.methods.toppedUpIn", { phenomena: list(sample.toppedUpIn.map(name)) }),
    say("report.methods.scorers", { overlap, scored, answers }),
    say("report.methods.blind", { count: notBlind }),
    tuning > 0 && say("report.methods.tuning", { count: tuning, seed: String(sample.tuningSeed ?? "none") }),
  ];
}

export function ofAgreement({ bar, weighted, altTested }: Common, { say }: Words): Sentences {
  return [
    say("report.methods.agreement", { resamples: defaultResamples, seed: String(defaultSeed), bar }),
    weighted && say("report.methods.weighted"),
    altTested && say("report.methods.altTest", { epsilon: defaultEpsilon }),
  ];
}

/** The methods of a study, as paragraphs for a paper. */
export function studyMethods(study: StudyFacts, words: Words): string[] {
  const { say, list } = words;
  const { release, runs, samples, unfinished, passScore, version } = study;
  const [judged, anchored] = [release.generation > 0, samples.length > 0];
  const paired = judged && release.understanding > 0;
  const { name, hash, pairs, understanding, generation } = release;
  const paragraphs: Sentences[] = [
    [
      study.simulated && say("report.methods.simulated"),
      say("report.methods.release", { name, hash, pairs, understanding, generation }),
      say("report.methods.validated", { count: release.unvalidated }),
      release.onSample > 0 && say("report.methods.onSample", { count: release.onSample }),
      ...(release.test < pairs ? ofSplits(runs, release, words) : []),
      release.modelWritten > 0 && say("report.methods.modelWritten", { count: release.modelWritten }),
    ],
    [
      ...ofRuns(runs, release, words),
      unfinished.length > 0 &&
        say("report.methods.leftOut", { count: unfinished.length, numbers: list(unfinished.map(String)) }),
    ],
    [
      ...ofJudging(runs, words),
      judged && say("report.methods.pass", { passScore }),
      ...samples.flatMap((sample) => ofSample(sample, words)),
      judged && !anchored && say("report.methods.noSample"),
    ],
    [
      ...(anchored ? ofAgreement(study, words) : []),
      paired && say("report.methods.gap"),
      study.corrected && say("report.methods.corrected"),
      say("report.methods.software", { version }),
    ],
  ];
  return paragraphs.map(paragraph).filter(Boolean);
}

export function fileMethods(file: FileFacts, words: Words): string[] {
  const { name, scale, criteria, people, judges, version } = file;
  return [
    paragraph([
      file.simulated && words.say("report.methods.simulated"),
      words.say("report.methods.file", { name, ...scale, criteria, people, judges }),
      words.say("calibration.finding.imported"),
      ...ofAgreement(file, words),
      words.say("report.methods.software", { version }),
    ]),
  ];
}
