// Only one process may open the embedded database. While the app has it, the app runs these commands for the CLI.
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { message } from "@/lib/messages/message";
import type { Actor } from "@/lib/server/authorize";
import { type Config, readConfig } from "@/lib/server/config";
import { AppError, isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { openRuntime } from "@/lib/server/open-runtime";
import { privateSocket } from "@/lib/server/private-socket";
import { commands } from "./commands";

type Commands = typeof commands;
type Call = { name: keyof Commands; input: unknown; actor: Actor };
type Answer = { result: unknown } | { error: Pick<AppError, "code" | "problem" | "fields"> };

/** Holds the socket's path. */
const addressFile = ({ dataDir }: Config): string => join(dataDir, "commands.address");

const call = ({ name, input, actor }: Call): Promise<unknown> => commands[name](actor, input as never);

async function answer(incoming: IncomingMessage): Promise<Answer> {
  try {
    return { result: await call((await json(incoming)) as Call) };
  } catch (error) {
    if (isAppError(error))
      return { error: { code: error.code, problem: error.problem, fields: error.fields } };
    logError("a command", error);
    return { error: { code: "unavailable", problem: message("errors.unexpected"), fields: [] } };
  }
}

/** Returns what stops it again. */
export async function serveCommands(config: Config): Promise<() => void> {
  const socket = privateSocket();
  const server = createServer(async (incoming, response) =>
    response.end(JSON.stringify(await answer(incoming))),
  );
  await once(server.listen(socket.path), "listening");
  writeFileSync(addressFile(config), socket.path);
  return () => {
    rmSync(addressFile(config), { force: true });
    server.close();
    socket.remove();
  };
}

/** Null where no app is running, which after a crash only a failed connection shows. */
async function askApp(config: Config, body: Call): Promise<Answer | null> {
  if (config.databaseUrl || !existsSync(addressFile(config))) return null;
  const outgoing = request({
    socketPath: readFileSync(addressFile(config), "utf8"),
    method: "POST",
    agent: false,
  });
  try {
    const [response] = await once(outgoing.end(JSON.stringify(body)), "response");
    return (await json(response)) as Answer;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === "connect") return null;
    throw error;
  }
}

/** Null where no app is running. */
export async function resultFromApp(config: Config, body: Call): Promise<{ result: unknown } | null> {
  const answered = await askApp(config, body);
  if (answered && "error" in answered)
    throw new AppError(answered.error.code, answered.error.problem, answered.error.fields);
  return answered;
}

export type RunCommand = <Name extends keyof Commands>(
  name: Name,
  input: Parameters<Commands[Name]>[1],
  actor?: Actor,
) => Promise<Awaited<ReturnType<Commands[Name]>>>;

/** Opens the database, once, if no running app has it. */
export async function withCommands<T>(work: (run: RunCommand) => Promise<T>): Promise<T> {
  const config = readConfig();
  let opened: ReturnType<typeof openRuntime> | undefined;
  async function run(name: keyof Commands, input: unknown, actor: Actor = "system"): Promise<unknown> {
    const answered = opened ? null : await resultFromApp(config, { name, input, actor });
    if (answered) return answered.result;
    opened ??= openRuntime(config, "command");
    await opened;
    return call({ name, input, actor });
  }
  try {
    return await work(run as RunCommand);
  } finally {
    await opened?.then(
      (close) => close(),
      () => undefined,
    );
  }
}

export const runCommand: RunCommand = (name, input, actor) => withCommands((run) => run(name, input, actor));
