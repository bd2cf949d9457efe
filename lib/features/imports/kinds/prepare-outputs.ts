import { createHash, type Hash } from "node:crypto";
import { type FileSource, Unreadable } from "@/lib/formats/file-source";
import { type ReadOutput, readOutputs, type Target } from "@/lib/formats/read-outputs";
import type { ReadOptions } from "@/lib/formats/record-file";
import { message } from "@/lib/messages/message";
import { readChoice } from "@/lib/models/prompts/understanding";
import { splitThinking } from "@/lib/models/split-thinking";
import type { Preparer } from "./preparer";

const mostSystems = 100;

/** Thoughts that were left in a reply must not reach the judge. */
function withoutThinking(output: ReadOutput): ReadOutput {
  const { text, thoughts } = splitThinking(output.text);
  const status = text === "" && output.status === "complete" ? "empty" : output.status;
  return { ...output, text, status, thinking: output.thinking ?? (thoughts.join("\n\n") || null) };
}

export function prepareOutputs(
  source: FileSource,
  targets: Target[],
  options: ReadOptions,
): Preparer<ReadOutput> {
  const systems = new Map<string, { answers: number; replies: number; hash: Hash }>();
  let simulated = false;
  const read = (said: string, choices: string[]): number | null =>
    readChoice({ status: "complete", text: splitThinking(said).text }, choices, 0);
  return {
    reading: readOutputs(source, targets, read, options),
    count(outputs) {
      for (const output of outputs) {
        const system = systems.get(output.system) ?? { answers: 0, replies: 0, hash: createHash("sha256") };
        systems.set(output.system, system);
        system[output.half === "generation" ? "replies" : "answers"]++;
        system.hash.update(JSON.stringify(output));
        simulated ||= output.simulated;
        if (systems.size > mostSystems)
          throw new Unreadable(message("files.tooManySystems", { limit: mostSystems }), null, "system");
      }
    },
    rowsOf: (outputs) => outputs.map(withoutThinking),
    result: () => ({
      found: {
        kind: "outputs",
        systems: [...systems].map(([name, { hash, ...counts }]) => ({
          name,
          ...counts,
          hash: hash.digest("hex"),
        })),
        questions: targets.filter(({ options: choices }) => choices.length > 0).length,
        tasks: targets.filter(({ generates }) => generates).length,
      },
      simulated,
    }),
  };
}
