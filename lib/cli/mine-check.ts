import type { Command } from "commander";

export function addMineCheck(program: Command): void {
  program
    .command("mine")
    .description("find pragmatic moments in dialogue")
    .command("check")
    .description("split a file into masked turns, and list the candidates that the starter rules find")
    .argument("<file>", "subtitles (SRT, WebVTT, ASS), a novel (plain text) or a log (CSV, JSON Lines)")
    .option("--json", "print the turns, the candidates and the problems as JSON")
    .action(async (path: string, flags: { json?: boolean }) => {
      const { printMined } = await import("./print-mined");
      process.exitCode = await printMined(path, flags);
    });
}
