import { InvalidArgumentError } from "commander";

export function numberFlag(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text))) throw new InvalidArgumentError("Give a number.");
  return Number(text);
}

export const repeatedFlag = (text: string, before: string[] = []): string[] => [...before, text];
