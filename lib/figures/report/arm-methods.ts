import type { ArmSettings } from "@/lib/domain/experiments/grid";
import { reconParts } from "@/lib/domain/experiments/strategy";
import type { Words } from "../words";

type ArmRun = { number: number; arm: ArmSettings | null; chooser: string | null; chooserScores: boolean };

/** How an experiment's arm made its replies. None for any other run. */
export function armMethods(
  { number, arm, chooser, chooserScores }: ArmRun,
  { say, list }: Words,
): (string | false)[] {
  if (!arm) return [];
  const { strategy, decoding, samples } = arm;
  const options = Object.entries(strategy).map(([key, value]) => [
    key,
    typeof value === "number" ? value : JSON.stringify(value),
  ]);
  const off = strategy.name === "recon" ? reconParts.filter((part) => !strategy[part]) : [];
  const how = say(`experiments.methods.${strategy.name}`, {
    ...Object.fromEntries(options),
    chooser: chooser ?? "",
  });
  return [
    say("experiments.methods.arm", { number, samples, how }),
    off.length > 0 &&
      say("experiments.methods.partsOff", {
        parts: list(off.map((part) => say(`experiments.parts.${part}`))),
      }),
    decoding.method === "beam" && say("experiments.methods.beams", { beams: decoding.beams }),
    chooserScores && say("experiments.methods.chooserScored"),
  ];
}
