import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { TestContext } from "vitest";
import { dataFolder as folder } from "./data-folder";

/** Skips the test where the file is absent. */
export function publicData(
  { skip }: TestContext,
  path: string,
): { fileName: string; bytes: Buffer<ArrayBuffer> } {
  if (!existsSync(join(folder, path))) {
    const reason = `${path} is not in ${folder}. Set TEST_DATA_DIR to the folder that holds it.`;
    console.warn(`Skipped. ${reason}`);
    skip(reason);
  }
  return { fileName: basename(path), bytes: readFileSync(join(folder, path)) };
}
