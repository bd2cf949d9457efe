import { z } from "zod";
import { type Condition, presetNames, presets } from "@/lib/domain/avalon/method";
import { type Side, usualRoles } from "@/lib/domain/avalon/rules";
import { tournamentSettings } from "@/lib/domain/avalon/settings";
import type { Acting } from "@/lib/features/projects/act-as-admin";
import { findByName } from "@/lib/features/report/find-by-name";
import { arenaEstimateSentence } from "@/lib/figures/arena/arena-estimate";
import { playTables } from "@/lib/figures/arena/play-tables";
import { arenaFinding, defaultsWarning, winTables } from "@/lib/figures/arena/win-figures";
import { wordsFor } from "@/lib/figures/words";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { AppError } from "@/lib/server/errors";
import { type RunCommand, withCommands } from "./database-commands";
import { figureText, jsonText } from "./figure-text";
import { followJob } from "./follow-job";
import { parseConfig } from "./parse-config";
import { oneLine } from "./text-table";

export type PlayFlags = Partial<
  Record<"project" | "as" | "model" | "evilModel" | "judge" | "name" | "preset" | "roles", string> &
    Record<Side, string[]> &
    Record<"players" | "budget", number> &
    Record<"json" | "estimate", boolean>
>;

const words = wordsFor();

function conditionsOf({ preset, good, evil }: PlayFlags): Condition[] {
  if (!preset === !(good ?? evil)) throw new AppError("invalid", message("arena.errors.methodsOrPreset"));
  if (preset) return presets[parseConfig(z.object({ preset: z.enum(presetNames) }), { preset }).preset];
  return (good ?? ["cot"]).flatMap((one) => (evil ?? ["cot"]).map((other) => ({ good: one, evil: other })));
}

function rolesOf({ roles, players }: PlayFlags): string[] {
  if (roles) return roles.split(",").map((role) => role.trim());
  return usualRoles(
    parseConfig(z.object({ players: z.int().min(5).max(10).default(6) }), { players }).players,
  );
}

async function printTournament(
  run: RunCommand,
  { actor, projectId }: Acting,
  tournamentId: string,
  json?: boolean,
): Promise<void> {
  const results = await run("getTournamentResults", { projectId, tournamentId }, actor);
  const warning = defaultsWarning(results, words);
  if (warning) console.error(`warning: ${warning}`);
  const { headline, notes } = arenaFinding(results, words);
  const tables = [...winTables(results, words), ...playTables(results, words)].map((table) =>
    figureText(table, words),
  );
  console.log(json ? jsonText(results) : [oneLine([headline, ...notes].join(" ")), ...tables].join("\n\n"));
}

/** Returns the exit code, which is 1 unless every game has ended. */
async function seeThrough(
  run: RunCommand,
  acting: Acting,
  tournamentId: string,
  json?: boolean,
): Promise<0 | 1> {
  const job = { projectId: acting.projectId, tournamentId };
  const { status, problem, failed } = await followJob({
    advance: () => run("advanceTournament", { tournamentId }),
    cancel: () => run("cancelTournament", job, acting.actor),
    look: async () => (await run("getTournament", job, acting.actor)).progress,
  });
  if (status === "finished") await printTournament(run, acting, tournamentId, json);
  if (status === "finished" && failed === 0) return 0;
  if (problem) console.error(oneLine(render(problem.message)));
  console.error(words.say("arena.errors.unfinished"));
  return 1;
}

export function playTournament(flags: PlayFlags): Promise<0 | 1> {
  const settings = parseConfig(tournamentSettings, {
    ...flags,
    conditions: conditionsOf(flags),
    roles: rolesOf(flags),
  });
  return withCommands(async (run) => {
    const acting = await run("actAsAdmin", { project: flags.project, as: flags.as });
    const { actor, projectId } = acting;
    const known = await run("listProjectModels", { projectId }, actor);
    const idOf = (name?: string): string | null =>
      name ? findByName(known, name, undefined, "experiments.errors.whichModel").id : null;
    const input = {
      ...{
        ...settings,
        projectId,
        budget: flags.budget,
        name: flags.name ?? flags.preset ?? words.say("arena.form.usualName"),
      },
      ...{ modelId: idOf(flags.model), evilModelId: idOf(flags.evilModel), judgeId: idOf(flags.judge) },
    };
    const estimate = await run("estimateTournament", input, actor);
    const sentence = arenaEstimateSentence(estimate, words);
    if (flags.estimate) {
      console.log(flags.json ? jsonText(estimate) : sentence);
      return 0;
    }
    console.error(sentence);
    return seeThrough(run, acting, (await run("startTournament", input, actor)).tournamentId, flags.json);
  });
}

function withTournament<T>(
  number: string | undefined,
  flags: PlayFlags,
  work: (run: RunCommand, acting: Acting, id: string) => Promise<T>,
): Promise<T> {
  return withCommands(async (run) => {
    const acting = await run("actAsAdmin", { project: flags.project, as: flags.as });
    const all = await run("listTournaments", { projectId: acting.projectId }, acting.actor);
    const chosen = all.find((each) => number === undefined || String(each.number) === number);
    if (!chosen)
      throw new AppError("invalid", message("arena.errors.whichTournament", { count: all.length }));
    return work(run, acting, chosen.id);
  });
}

export const resumeTournament = (number: string | undefined, flags: PlayFlags): Promise<0 | 1> =>
  withTournament(number, flags, async (run, acting, tournamentId) => {
    await run(
      "retryTournament",
      { projectId: acting.projectId, tournamentId, budget: flags.budget },
      acting.actor,
    );
    return seeThrough(run, acting, tournamentId, flags.json);
  });

export const showTournament = (number: string | undefined, flags: PlayFlags): Promise<void> =>
  withTournament(number, flags, (run, acting, id) => printTournament(run, acting, id, flags.json));
