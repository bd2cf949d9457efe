import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { type Message, message } from "@/lib/messages/message";
import { type Library, modelsFolder } from "./llama-library";

/** A model that cannot be opened, which would fail every call alike. */
export class CannotOpen extends Error {
  constructor(readonly problem: Message) {
    super(problem.key);
  }
}

export const causeOf = (error: unknown): string =>
  String(error instanceof Error ? error.message : error).slice(0, 300);

/** A model in several files is opened by its first. A projector is no model. */
const opensModel = (name: string): boolean =>
  /\.gguf$/i.test(name) && !/-(?!00001)\d{5}-of-\d{5}\.gguf$|^mmproj/i.test(name);

async function fileAt(path: string): Promise<string> {
  const found = await stat(path).catch(() => null);
  if (!found) throw new CannotOpen(message("models.inProcess.noFile", { path }));
  if (!found.isDirectory()) return path;
  const names = (await readdir(path)).filter(opensModel).sort();
  const [name, ...others] = names;
  if (!name) throw new CannotOpen(message("models.inProcess.noGguf", { path }));
  if (others.length > 0)
    throw new CannotOpen(message("models.inProcess.several", { path, names: names.join(", ") }));
  return join(/*turbopackIgnore: true*/ path, name);
}

/** The GGUF file that a model's name stands for. One on the hub is downloaded once. */
export async function findWeights(library: Library, model: string): Promise<string> {
  if (isAbsolute(model)) return fileAt(model);
  if (!model.startsWith("hf:")) throw new CannotOpen(message("models.inProcess.notASource", { model }));
  try {
    const directory = join(/*turbopackIgnore: true*/ modelsFolder(), "models");
    return await library.resolveModelFile(model, { directory, cli: false });
  } catch (error) {
    throw new CannotOpen(message("models.inProcess.noDownload", { model, cause: causeOf(error) }));
  }
}
