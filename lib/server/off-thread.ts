import { join } from "node:path";
import { kept } from "./kept";
import { runtime } from "./runtime";
import { sha256 } from "./sha256";

/** Runs an export of the file `NAME.thread.ts` off the event loop. */
export function onThread<Job extends (input: never) => unknown>(
  file: string,
  input: Parameters<Job>[0],
  name = "default",
): Promise<ReturnType<Job>> {
  const { config, threads } = runtime();
  return threads.run(input, { filename: join(config.root, "dist", `${file}.thread.js`), name });
}

type Jobs = Record<string, (input: never) => unknown>;
type Runner<Of extends Jobs> = <Name extends keyof Of & string>(
  name: Name,
  input: Parameters<Of[Name]>[0],
) => Promise<ReturnType<Of[Name]>>;

/**
 * Runs the statistics that the file `NAME.thread.ts` exports. They are seeded, so a result is
 * kept by its input and can never be stale.
 */
export function statisticsIn<Of extends Jobs>(file: string): Runner<Of> {
  return (name, input) =>
    kept(`${file} ${name} ${sha256(JSON.stringify(input))}`, () =>
      onThread<Of[typeof name]>(file, input, name),
    );
}
