import { z } from "zod";
import { runSettings } from "../run-settings";

const { temperature, topP } = runSettings.shape;

/** `default` is an ordinary run's sampling, as far as the server takes it. The others are sent in full or not at all. */
export const decodingChoice = z.discriminatedUnion("method", [
  z.strictObject({ method: z.literal("default") }),
  z.strictObject({ method: z.literal("greedy") }),
  z.strictObject({ method: z.literal("sample"), temperature, topP }),
  z.strictObject({ method: z.literal("beam"), beams: z.int().min(2).max(16).default(4) }),
]);

export type DecodingChoice = z.output<typeof decodingChoice>;

export const decodingMethods = decodingChoice.options.map(({ shape }) => shape.method.value);

export function samplingOf(choice: DecodingChoice): { temperature: number; topP: number; beams?: number } {
  if (choice.method === "greedy") return { temperature: 0, topP: 1 };
  if (choice.method === "beam") return { temperature: 0, topP: 1, beams: choice.beams };
  const asked = choice.method === "sample" ? choice : runSettings.parse({});
  return { temperature: asked.temperature, topP: asked.topP };
}

export function decodingLabel(choice: DecodingChoice): string | null {
  if (choice.method === "sample") return `T=${choice.temperature} p=${choice.topP}`;
  if (choice.method === "beam") return `beam ${choice.beams}`;
  return choice.method === "greedy" ? "greedy" : null;
}
