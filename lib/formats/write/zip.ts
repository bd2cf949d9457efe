import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";

/** `add` names the entries, which may still be streaming when it returns. */
export function writeZip(path: string, add: (zip: ZipFile) => void): Promise<void> {
  const zip = new ZipFile();
  const file = createWriteStream(path);
  zip.on("error", (error) => file.destroy(error));
  add(zip);
  zip.end();
  return pipeline(zip.outputStream, file);
}
