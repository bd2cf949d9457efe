// A thread has no database, so one that reads or writes a large file asks the main thread for it piece by piece.
import { join } from "node:path";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { runtime } from "./runtime";

type Answers = Record<string, (input: never) => Promise<unknown>>;
export type Ask<Of extends Answers> = <Name extends keyof Of>(
  name: Name,
  input: Parameters<Of[Name]>[0],
) => ReturnType<Of[Name]>;

/** The thread's end. */
export function askingOver<Of extends Answers>(port: MessagePort): Ask<Of> {
  const waiting = new Map<number, (result: unknown) => void>();
  let asked = 0;
  port.on("message", ({ id, result }: { id: number; result: unknown }) => {
    waiting.get(id)?.(result);
    waiting.delete(id);
  });
  return (name, input) =>
    new Promise((resolve) => {
      waiting.set(++asked, resolve);
      port.postMessage({ id: asked, name, input });
    }) as ReturnType<Of[typeof name]>;
}

/** Runs the default export of `FILE.thread.ts`, and answers its questions. An answer that fails ends the thread. */
export async function onFileThread<Job extends (input: never) => unknown>(
  file: string,
  input: Omit<Parameters<Job>[0], "port">,
  answers: Answers,
  stop?: AbortSignal,
): Promise<Awaited<ReturnType<Job>>> {
  const { config, fileThreads } = runtime();
  const { port1: ours, port2: port } = new MessageChannel();
  const failed = new AbortController();
  ours.on("message", ({ id, name, input: question }: { id: number; name: string; input: never }) => {
    answers[name]?.(question).then(
      (result) => ours.postMessage({ id, result }),
      (error) => failed.abort(error),
    );
  });
  const signal = stop ? AbortSignal.any([stop, failed.signal]) : failed.signal;
  try {
    const filename = join(config.root, "dist", `${file}.thread.js`);
    return await fileThreads.run({ ...input, port }, { filename, signal, transferList: [port] });
  } catch (error) {
    throw failed.signal.reason ?? error;
  } finally {
    ours.close();
  }
}
