import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { LargeDownload } from "@/lib/domain/download";
import { datasetFormats, exportFormats } from "@/lib/domain/export-formats";
import { nameText } from "@/lib/domain/text";
import { flag } from "@/lib/domain/upload";
import { datasetCard } from "@/lib/figures/dataset-card";
import { wordsFor } from "@/lib/figures/words";
import { writeZip } from "@/lib/formats/write/zip";
import { locales } from "@/lib/messages/locale";
import { audit } from "@/lib/server/audit";
import type { ProjectAccess } from "@/lib/server/authorize";
import { found } from "@/lib/server/errors";
import type { Release } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cardFacts } from "./card-facts";
import { largeDownload } from "./large-download";
import type { Table } from "./table";
import { releasedPairs } from "./tables/pair-tables";
import { columnsOf, marked, scopeOf, writeTable } from "./write-table";

const ofRelease = inProject.extend({
  releaseId: z.uuid(),
  format: z.enum(exportFormats).default("csv"),
  names: flag,
  /** For the pairs that have none of their own. */
  licence: nameText.optional(),
});

const asDataset = ofRelease.extend({
  format: z.enum(datasetFormats).default("parquet"),
  locale: z.enum(locales).optional(),
});

type Opened = { release: Release; table: Table; stem: string };

async function openRelease(
  { user, project }: ProjectAccess,
  { projectId, releaseId, format, names, licence }: z.output<typeof ofRelease>,
): Promise<Opened> {
  const release = found(await db().release.findUnique({ where: { id: releaseId, projectId } }));
  await audit(db(), {
    action: "release.exported",
    actorId: user.id,
    projectId,
    details: { releaseId, format, names },
  });
  const table = marked(
    await releasedPairs(scopeOf(project, format, names), releaseId, licence ?? null),
    project,
  );
  return {
    release,
    table,
    stem: `${project.simulated ? "simulated-" : ""}release-${release.hash.slice(0, 8)}`,
  };
}

/** Returns the paths of its files, from `folder`. */
async function writeDataset(
  { project }: ProjectAccess,
  { release, table }: Opened,
  { format, licence, locale }: z.output<typeof asDataset>,
  folder: string,
): Promise<string[]> {
  await mkdir(join(folder, "data"), { recursive: true });
  const [rows, facts] = await Promise.all([
    writeTable(table, { path: join(folder, "data", `*.${format}`), format, by: "split" }),
    cardFacts(project, release.id, licence ?? null),
  ]);
  const splits = ["train", "validation", "test"].flatMap((split) =>
    rows[split] ? [{ split, path: `data/${split}.${format}`, rows: rows[split] }] : [],
  );
  const card = {
    ...facts,
    project: project.name,
    simulated: project.simulated,
    release,
    splits,
    columns: columnsOf(table),
  };
  await writeFile(join(folder, "README.md"), datasetCard(card, wordsFor(locale)));
  return ["README.md", ...splits.map(({ path }) => path)];
}

/** A Hugging Face dataset folder, zipped. */
export const exportDataset = defineUseCase({
  permission: "project:manage",
  input: asDataset,
  async run(access, input): Promise<LargeDownload> {
    const opened = await openRelease(access, input);
    return largeDownload(`${opened.stem}.zip`, async (path) => {
      const folder = `${path}-folder`;
      const files = await writeDataset(access, opened, input, folder);
      await writeZip(path, (zip) => {
        for (const file of files)
          zip.addFile(join(folder, file), `${opened.stem}/${file}`, {
            compressionLevel: file.endsWith(".parquet") ? 0 : 1,
          });
      });
    });
  },
});

/** The same, written to a folder on this machine. It is for the command line, and must never be given a route. */
export const saveDataset = defineUseCase({
  permission: "project:manage",
  input: asDataset.extend({ folder: z.string() }),
  run: async (access, input): Promise<string[]> =>
    writeDataset(access, await openRelease(access, input), input, input.folder),
});

/** All its splits in one table. */
export const exportReleasePairs = defineUseCase({
  permission: "project:manage",
  input: ofRelease,
  async run(access, input): Promise<LargeDownload> {
    const { table, stem } = await openRelease(access, input);
    return largeDownload(`${stem}.${input.format}`, (path) =>
      writeTable(table, { path, format: input.format }),
    );
  },
});
