// node-llama-cpp is optional and large, so it lives in a folder of its own and is loaded only when a model needs it.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const libraryVersion = "3.22.3";

/** Holds the library, and the models that come from the hub. */
export function modelsFolder(): string {
  return process.env.IMPLICATA_MODELS_DIR || join(/*turbopackIgnore: true*/ homedir(), ".cache", "implicata");
}

// The types below are the little of the library that is used, so that type checking does not need it installed.

export type Sampling = { temperature: number; topP: number; topK: number; minP: number; seed: number };
export type Next = { token?: number | null; logits?: Map<number, number>; totalLogitWeight?: number };

export type Sequence = {
  nextTokenIndex: number;
  contextTokens: number[];
  adaptStateToTokens(tokens: number[], allowShift: boolean): Promise<void>;
  evaluate(
    tokens: number[],
    options: Sampling & { grammarEvaluationState?: object; yieldEogToken: true },
  ): AsyncGenerator<number>;
  controlledEvaluate(input: (number | [number, object])[]): Promise<({ next: Next } | undefined)[]>;
};

export type Weights = {
  trainContextSize: number;
  tokenizer: object;
  tokens: { bos: number | null; shouldPrependBosToken: boolean };
  fileInfo: { metadata: { tokenizer?: { chat_template?: string } } };
  tokenize(text: string): number[];
  detokenize(tokens: number[], specialTokens?: boolean, after?: number[]): string;
  isEogToken(token: number): boolean;
  createContext(options: object): Promise<{ contextSize: number; getSequence(): Sequence }>;
  dispose(): Promise<void>;
};

export type Llama = {
  loadModel(options: { modelPath: string }): Promise<Weights>;
  createGrammar(options: { grammar: string }): Promise<object>;
  createGrammarForJsonSchema(schema: object): Promise<object>;
};

export type HistoryItem = { type: "system" | "user"; text: string } | { type: "model"; response: string[] };

export type ChatTemplate = {
  generateContextState(options: { chatHistory: HistoryItem[] }): {
    contextText: { tokenize(tokenizer: object): number[] };
  };
};

export type Library = {
  getLlama(options: object): Promise<Llama>;
  resolveModelFile(uri: string, options: { directory: string; cli: false }): Promise<string>;
  JinjaTemplateChatWrapper: new (options: { template: string; tokenizer: object }) => ChatTemplate;
  LlamaGrammarEvaluationState: new (options: { model: Weights; grammar: object }) => object;
};

const entry = (): string =>
  join(/*turbopackIgnore: true*/ modelsFolder(), "node_modules", "node-llama-cpp", "dist", "index.js");

export const isInstalled = (): boolean => existsSync(/*turbopackIgnore: true*/ entry());

export function loadLibrary(): Promise<Library> {
  return import(/* turbopackIgnore: true */ /* @vite-ignore */ pathToFileURL(entry()).href);
}
