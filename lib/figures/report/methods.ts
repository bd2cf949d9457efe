import type { Scale } from "@/lib/domain/rating";
import type { RunSettings } from "@/lib/domain/run-settings";
import { defaultEpsilon } from "@/lib/stats/alt-test";
import { groupBy } from "@/lib/stats/group-by";
import { defaultResamples, defaultSeed } from "@/lib/stats/percentile-interval";
import type { Words } from "../words";

export type RanRun = RunSettings & {
  number: number;
  kind: "model" | "noContext" | "references";
  system: string;
  model: string | null;
  endpointKind: string | null;
  judge: string | null;
  judgeModel: string | null;
  calls: number;
  failed: number;
  incomplete: number;
  cached: number;
  rubrics: { name: string; version: number; hasJudgePrompt: boolean }[];
  /** Calls that went without a setting, because the server would not take it. */
  refusals: { of: string; setting: string; calls: number }[];
};

type Release = { name: string; hash: string } & Record<
  "pairs" | "understanding" | "generation" | "unvalidated" | "modelWritten",
  number
>;

type Sample = { systems: string[]; tuningSeed: number | null } & Record<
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

type Common = { simulated: boolean; bar: number; weighted: boolean; version: string };
export type StudyFacts = Common & {
  release: Release;
  runs: RanRun[];
  unfinished: number[];
  samples: Sample[];
  passScore: number;
};
export type FileFacts = Common & {
  name: string;
  scale: Scale;
  criteria: number;
  people: number;
  judges: number;
};

type Sentences = (string | false)[];

const paragraph = (sentences: Sentences): string => sentences.filter(Boolean).join(" ");

function ofRun(run: RanRun, release: Release, { say }: Words): Sentences {
  const { number, system, maxTokens, temperature, topP, calls, failed, incomplete, cached } = run;
  const named = {
    number,
    system,
    model: run.model ?? "",
    kind: run.endpointKind ?? "",
    seed: String(run.seed),
  };
  const isModel = run.kind === "model";
  return [
    say(run.kind === "model" ? "report.methods.system" : `report.methods.${run.kind}`, named),
    isModel && release.understanding > 0 && say("report.methods.questions", named),
    isModel &&
      release.generation > 0 &&
      say("report.methods.replies", { ...named, maxTokens, temperature, topP }),
    ...run.refusals.map((refusal) => say("report.methods.refused", refusal)),
    say("report.methods.calls", { calls, failed, incomplete, cached }),
  ];
}

function ofJudging(runs: RanRun[], { say, list }: Words): Sentences {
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
                name,
                version,
              }),
            ),
          ),
        }),
      ),
  );
}

function ofSample(sample: Sample, { say, list }: Words): Sentences {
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
    say("report.methods.scorers", { overlap, scored, answers }),
    say("report.methods.blind", { count: notBlind }),
    tuning > 0 && say("report.methods.tuning", { count: tuning, seed: String(sample.tuningSeed ?? "none") }),
  ];
}

function ofAgreement({ bar, weighted }: Common, { say }: Words): Sentences {
  return [
    say("report.methods.agreement", { resamples: defaultResamples, seed: String(defaultSeed), bar }),
    weighted && say("report.methods.weighted"),
    say("report.methods.altTest", { epsilon: defaultEpsilon }),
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
      release.modelWritten > 0 && say("report.methods.modelWritten", { count: release.modelWritten }),
    ],
    [
      ...runs.flatMap((run) => ofRun(run, release, words)),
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
      paired && anchored && say("report.methods.corrected"),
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
