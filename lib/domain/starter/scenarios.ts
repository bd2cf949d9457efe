import type { ScenarioContent } from "../conversation";
import scenarios from "./scenarios.json";

export const starterScenarios: { name: string; content: ScenarioContent; modelWritten: true }[] =
  scenarios.map(({ name, ...content }) => ({ name, content, modelWritten: true }));
