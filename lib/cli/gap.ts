import type { Command } from "commander";

export type GapFlags = { project?: string; run?: string; compare?: boolean; json?: boolean };

export function addGap(program: Command): void {
  program
    .command("gap")
    .description("print a run's gap between understanding and generation, by phenomenon")
    .option("--project <name>", "its name or id, where there are several")
    .option("--run <number>", "left out, the newest that has finished")
    .option("--compare", "also test the release's other systems against this one")
    .option("--json", "print the result as JSON")
    .action(async (flags: GapFlags) => {
      const { printGap } = await import("./print-gap");
      await printGap(flags);
    });
}
