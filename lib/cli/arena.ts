import type { Command } from "commander";
import { numberFlag, repeatedFlag } from "./flag-values";
import type { PlayFlags } from "./run-tournament";

function addBots(arena: Command): void {
  arena
    .command("bots")
    .description("play five rule bots against each other, with no database")
    .option("--games <number>", "how many (default: 10000)", numberFlag)
    .option("--seed <number>", "fixes every deal and choice (default: 1)", numberFlag)
    .option(
      "--rejections <rule>",
      "official, fifth-passes or fourth-passes (default: fifth-passes, as in AvalonBench)",
    )
    .option("--json", "print the shares as JSON")
    .action(async (flags: object) => (await import("./print-bot-games")).printBotGames(flags));
}

function withProjectFlags(command: Command): Command {
  return command
    .option("--project <name>", "needed if there are several")
    .option("--as <email>", "the admin to record this under; left out, the first")
    .option("--json", "print the result as JSON");
}

function addPlay(arena: Command): void {
  withProjectFlags(arena.command("play"))
    .description("run a tournament in the installation, and print its results")
    .option(
      "--good <method>",
      "such as cot, recon or recon-secondOrder+speech; repeat it to compare with the first",
      repeatedFlag,
    )
    .option("--evil <method>", "the same for evil; every good method meets every evil one", repeatedFlag)
    .option("--preset <name>", "ablate-good, ablate-evil or styles, in place of those two")
    .option("--model <name>", "the endpoint that plays")
    .option("--evil-model <name>", "another endpoint for evil")
    .option("--judge <name>", "the endpoint that compares speeches")
    .option("--name <name>", "what the tournament is called")
    .option("--deals <number>", "games under each condition (default: 20)", numberFlag)
    .option("--players <number>", "5 to 10, with the usual roles (default: 6)", numberFlag)
    .option("--roles <list>", "every role, with commas between, in place of the usual ones")
    .option("--rejections <rule>", "official, fifth-passes or fourth-passes (default: official)")
    .option("--language <tag>", "en or zh (default: en)")
    .option(
      "--positions <number>",
      "turns that every method answers, for the pairwise metrics (default: 20)",
      numberFlag,
    )
    .option("--probe-rounds <number>", "seatings of each reasoning probe (default: 3)", numberFlag)
    .option("--memory <number>", "how many of the latest speeches a model is shown (default: 24)", numberFlag)
    .option("--retries <number>", "further tries at an unreadable answer (default: 2)", numberFlag)
    .option("--max-tokens <number>", "of an answer (default: 200)", numberFlag)
    .option("--thinking-tokens <number>", "of a private call (default: 400)", numberFlag)
    .option("--temperature <number>", "(default: 0.7)", numberFlag)
    .option("--top-p <number>", "(default: 0.9)", numberFlag)
    .option("--seed <number>", "fixes the deals (default: 1)", numberFlag)
    .option("--budget <number>", "pause once this is spent", numberFlag)
    .option("--estimate", "print the calls and the cost, and call no model")
    .action(async (flags: PlayFlags) => {
      process.exitCode = await (await import("./run-tournament")).playTournament(flags);
    });
}

export function addArena(program: Command): void {
  const arena = program
    .command("arena")
    .description("play Avalon: rule bots, and tournaments between methods");
  addBots(arena);
  addPlay(arena);
  withProjectFlags(arena.command("resume"))
    .description("go on with a tournament that stopped, in mid-game")
    .argument("[number]", "left out, the newest")
    .option("--budget <number>", "a new budget", numberFlag)
    .action(async (number: string | undefined, flags: PlayFlags) => {
      process.exitCode = await (await import("./run-tournament")).resumeTournament(number, flags);
    });
  withProjectFlags(arena.command("results"))
    .description("print a tournament's results so far")
    .argument("[number]", "left out, the newest")
    .action(async (number: string | undefined, flags: PlayFlags) =>
      (await import("./run-tournament")).showTournament(number, flags),
    );
}
