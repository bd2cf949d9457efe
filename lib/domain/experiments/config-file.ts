import { z } from "zod";
import { endpointSettings, hasAddress } from "../endpoint";
import { nameText, requiredText } from "../text";
import { grid } from "./grid";
import { thresholds } from "./thresholds";

/** A strategy or a decoding at its defaults may be given by its name alone. */
const named = (field: string, list: unknown): unknown =>
  Array.isArray(list) ? list.map((entry) => (typeof entry === "string" ? { [field]: entry } : entry)) : list;

const common = {
  ...grid.shape,
  strategies: z.preprocess((list) => named("name", list), grid.shape.strategies),
  decodings: z.preprocess((list) => named("method", list), grid.shape.decodings),
  require: thresholds.prefault({}),
};

const { baseUrl, model, kind, server, inputPrice, outputPrice, concurrency } = endpointSettings.shape;

/** A file is shared and committed, so it names the variable that holds a key, and never the key. */
const fileModel = z
  .strictObject({
    ...{ baseUrl, model, kind, server, inputPrice, outputPrice, concurrency },
    name: nameText.optional(),
    apiKeyEnv: nameText.optional(),
  })
  .check(hasAddress)
  .transform((given) => ({ ...given, name: given.name ?? given.model }));

export type FileModel = z.output<typeof fileModel>;

/** Runs a file of pairs in memory, with no database. */
export const standaloneConfig = z.strictObject({
  ...common,
  items: requiredText(4000),
  models: z.array(fileModel).min(1).max(20),
  judge: fileModel.optional(),
  chooser: fileModel.optional(),
  passScore: z.int().min(2).max(5).default(4),
});

export type StandaloneConfig = z.output<typeof standaloneConfig>;

/** Runs a release in the installation, where models go by their names, and keeps everything. */
export const storedConfig = z.strictObject({
  ...common,
  name: nameText.optional(),
  project: nameText.optional(),
  release: nameText,
  models: z.array(nameText).min(1).max(20),
  judge: nameText.optional(),
  chooser: nameText.optional(),
  useCache: z.boolean().default(true),
});

export type StoredConfig = z.output<typeof storedConfig>;
