import { type Command, InvalidArgumentError, Option } from "commander";
import type { ServeFlags } from "./run-server";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number up to 65535, or 0 for any free port.");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("migrate the database, then run the web app and a worker")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .addOption(
      new Option("--port <port>", "the port to listen on").env("PORT").argParser(parsePort).default(3000),
    )
    .option("--no-worker", "leave runs to separate `implicata worker` processes")
    .option("--dev", "reload pages as their source changes", false)
    .option("--json", "print the address and the owner's link as JSON")
    .action(async (flags: ServeFlags) => {
      // React and Next choose their builds by this as they load.
      Object.assign(process.env, { NODE_ENV: flags.dev ? "development" : "production" });
      const { runServer } = await import("./run-server");
      await runServer(flags);
      // Next keeps timers and watchers that it offers no way to stop.
      process.exit(0);
    });
}
