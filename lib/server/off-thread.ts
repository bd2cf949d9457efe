import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { runtime } from "./runtime";
import { sha256 } from "./sha256";
import type * as jobs from "./stats.thread";

type Jobs = typeof jobs;

const results = new LRUCache<string, Promise<unknown>>({ max: 100 });

/** The statistics are seeded, so a result is remembered by its input and can never be stale. */
export function offThread<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  const key = sha256(name + JSON.stringify(input));
  const result = results.get(key) ?? runtime().threads.run(input, { name });
  results.set(key, result);
  result.catch(() => results.delete(key));
  return result as Promise<ReturnType<Jobs[Name]>>;
}

/** Runs the default export of the file `NAME.thread.ts`, and remembers nothing. */
export function onThread<Job extends (input: never) => unknown>(
  name: string,
  input: Parameters<Job>[0],
): Promise<ReturnType<Job>> {
  const { config, threads } = runtime();
  return threads.run(input, { filename: join(config.root, "dist", `${name}.thread.js`) });
}
