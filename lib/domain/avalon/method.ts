import { z } from "zod";
import { message } from "@/lib/messages/message";
import { reconParts } from "../experiments/strategy";
import { issueWith } from "../field-problems";
import { type Side, sides } from "./rules";

/** How a side plays. `speech` and `thought` are the human-like styles. */
export type Method = { player: "bot" | "cot" | "recon"; speech: boolean; thought: boolean } & Record<
  (typeof reconParts)[number],
  boolean
>;

const styles = ["speech", "thought"] as const;

/** Reads a name such as `recon-secondOrder+speech`. Null where it names no method. */
export function readMethod(name: string): Method | null {
  const [player, ...changes] = name.split(/(?=[-+])/);
  if (player !== "bot" && player !== "cot" && player !== "recon") return null;
  const allowed = [
    ...(player === "recon" ? reconParts.map((part) => `-${part}`) : []),
    ...(player === "bot" ? [] : styles.map((style) => `+${style}`)),
  ];
  if (!changes.every((change) => allowed.includes(change))) return null;
  const has = (part: string): boolean => player === "recon" && !changes.includes(`-${part}`);
  return {
    ...{ player, speech: changes.includes("+speech"), thought: changes.includes("+thought") },
    ...{ firstOrder: has("firstOrder"), formulation: has("formulation") },
    ...{ secondOrder: has("secondOrder"), refinement: has("refinement") },
  };
}

/** For a name that has been checked. */
export function methodNamed(name: string): Method {
  const method = readMethod(name);
  if (!method) throw new RangeError(`${name} is no method`);
  return method;
}

export function nameOfMethod(method: Method): string {
  const off =
    method.player === "recon" ? reconParts.filter((part) => !method[part]).map((part) => `-${part}`) : [];
  return [method.player, ...off, ...styles.filter((style) => method[style]).map((style) => `+${style}`)].join(
    "",
  );
}

/** One method has one name, in whatever order its parts were given. */
export const methodName = z
  .string()
  .max(200)
  .refine((name) => readMethod(name) !== null, issueWith(message("arena.errors.method")))
  .overwrite((name) => {
    const method = readMethod(name);
    return method ? nameOfMethod(method) : name;
  });

/** A method for each side. */
export type Condition = Record<Side, string>;

/** The paper drops each perspective alone, and each stage with the perspective that belongs to it. */
const ablations = [
  "cot",
  "recon",
  "recon-firstOrder",
  "recon-secondOrder",
  "recon-firstOrder-formulation",
  "recon-secondOrder-refinement",
];

export const presets = {
  "ablate-good": ablations.map((good) => ({ good, evil: "cot" })),
  "ablate-evil": ablations.map((evil) => ({ good: "recon", evil })),
  styles: ["cot", "recon", "recon+speech", "recon+speech+thought"].map((good) => ({ good, evil: "cot" })),
} satisfies Record<string, Condition[]>;

export const presetNames = Object.keys(presets) as (keyof typeof presets)[];

/** The methods that a model plays a side by, in order. The first is the one that the others are compared with. */
export function modelMethods(conditions: Condition[], side: Side): string[] {
  return [...new Set(conditions.map((condition) => condition[side]))].filter((name) => name !== "bot");
}

export const comparedSides = (conditions: Condition[]): Side[] =>
  sides.filter((side) => modelMethods(conditions, side).length > 1);
