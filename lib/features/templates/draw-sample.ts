import { z } from "zod";
import { seed } from "@/lib/domain/run-settings";
import { defaultSample, passesNeeded } from "@/lib/domain/templates/sample-verdict";
import { type TemplateContent, templateLimits } from "@/lib/domain/templates/template";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { freshPairs } from "./fresh-pairs";
import { inTemplate, newestVersion } from "./in-template";
import { insertBatch } from "./insert-batch";

/** Sends a sample of the newest version to validation. A version has one sample, so nobody draws until one passes. */
export const drawSample = defineUseCase({
  permission: "project:manage",
  input: inTemplate.extend({
    size: z.int().min(1).max(templateLimits.sample).default(defaultSample.size),
    /** What the low end of the pass rate's 95% interval must reach. */
    bar: z.number().min(0.01).max(0.99).default(defaultSample.bar),
    seed: seed.default(1),
  }),
  async run({ user, project }, { projectId, templateId, size, bar, seed }): Promise<{ needed: number }> {
    const version = await newestVersion(db(), projectId, templateId);
    if (version.seed !== null) throw new AppError("conflict", message("templates.errors.sampled"));
    const needed = passesNeeded(size, bar);
    if (needed === null) throw invalidField("size", message("templates.errors.cannotPass"));
    const template = version.content as TemplateContent;
    const batch = await freshPairs(projectId, { template, seed, from: 0, count: size }, "refuse");
    const count = batch.pairs.length;
    if (count < size) throw invalidField("size", message("templates.errors.tooFew", { count }));
    const rule = { seed, sampleSize: size, bar, needed };
    await transaction((tx) => insertBatch(tx, { project, userId: user.id }, version, batch, rule));
    return { needed };
  },
});
