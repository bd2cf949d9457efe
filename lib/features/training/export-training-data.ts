import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { LargeDownload } from "@/lib/domain/download";
import { type Graded, preferences, trainingChoice, trainingFormats } from "@/lib/domain/training";
import { message } from "@/lib/messages/message";
import { generationParts } from "@/lib/models/prompts/generation";
import { speech } from "@/lib/models/strategies/steps";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import type { PairRevision } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { largeDownload } from "../exports/large-download";
import { trainingExported } from "./exported-for-training";
import { gradedPairs } from "./graded-pairs";
import { type Calibrated, calibrated } from "./judge-trust";

type Format = (typeof trainingFormats)[number];

export type TrainingCounts = Record<Format | "pairs", number> & Pick<Calibrated, "trusted">;

const ofRelease = inProject.extend({ releaseId: z.uuid(), ...trainingChoice.shape });

/** The prompt is a plain run's, so a tuned model is tested on the form that it learnt. No thought is ever in it. */
function rowsOf(format: Format, pair: PairRevision, replies: Graded[]): object[] {
  const { messages } = speech({ ...generationParts(pair), decoding: { maxTokens: 1, temperature: 0 } });
  const said = ({ text }: Graded): object[] => [{ role: "assistant", content: text }];
  if (format === "supervised")
    return replies.filter(({ fits }) => fits).map((reply) => ({ messages: [...messages, ...said(reply)] }));
  return preferences(replies).map(({ chosen, rejected }) => ({
    prompt: messages,
    chosen: said(chosen),
    rejected: said(rejected),
  }));
}

/** How many rows each file would have, and on which criteria a judge's word is taken. */
export const countTrainingData = defineUseCase({
  permission: "project:manage",
  input: ofRelease,
  async run({ project }, { projectId, ...choice }): Promise<TrainingCounts> {
    found(await db().release.findUnique({ where: { id: choice.releaseId, projectId } }));
    const calibration = await calibrated(project);
    const counts = { pairs: 0, supervised: 0, preference: 0 };
    for await (const { pair, replies } of gradedPairs(project, choice, calibration)) {
      counts.pairs++;
      for (const format of trainingFormats) counts[format] += rowsOf(format, pair, replies).length;
    }
    return { ...counts, trusted: calibration.trusted };
  },
});

export const exportTrainingData = defineUseCase({
  permission: "project:manage",
  input: ofRelease.extend({ format: z.enum(trainingFormats).default("supervised") }),
  async run({ user, project }, { projectId, format, ...choice }): Promise<LargeDownload> {
    const release = found(await db().release.findUnique({ where: { id: choice.releaseId, projectId } }));
    const mark = project.simulated ? { simulated: true } : {};
    async function* lines(): AsyncGenerator<string> {
      let rows = 0;
      for await (const { pair, replies } of gradedPairs(project, choice, await calibrated(project))) {
        for (const row of rowsOf(format, pair, replies)) {
          rows++;
          yield `${JSON.stringify({ ...row, ...mark })}\n`;
        }
      }
      if (rows === 0) throw new AppError("conflict", message("training.errors.nothing"));
      await audit(db(), {
        action: trainingExported,
        actorId: user.id,
        projectId,
        details: { ...choice, format, rows },
      });
    }
    const name = `${project.simulated ? "simulated-" : ""}${format}-${choice.split}-${release.hash.slice(0, 8)}.jsonl`;
    return largeDownload(name, (path) => pipeline(lines(), createWriteStream(path)));
  },
});
