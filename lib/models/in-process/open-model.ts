import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { message } from "@/lib/messages/message";
import { CannotOpen, causeOf, findWeights } from "./find-weights";
import {
  type ChatTemplate,
  isInstalled,
  type Library,
  type Llama,
  loadLibrary,
  type Sequence,
  type Weights,
} from "./llama-library";

export type OpenModel = {
  library: Library;
  llama: Llama;
  weights: Weights;
  template: ChatTemplate | null;
  contextSize: number;
  /** Each holds its last call's tokens, which a call that starts alike need not read again. */
  free: Set<Sequence>;
  limit: LimitFunction;
};

const [sequences, maxContext, idleMs] = [4, 8192, 10 * 60_000];

type Held = { opening: Promise<OpenModel>; users: number; closing?: NodeJS.Timeout };
type Shared = { llama?: Promise<Llama>; models: Map<string, Held> };

// The web app and the worker are separate bundles in one process, and must not each load the weights.
const holder = globalThis as { implicataModels?: Shared };
holder.implicataModels ??= { models: new Map() };
const shared = holder.implicataModels;

async function open(model: string): Promise<OpenModel> {
  if (!isInstalled()) throw new CannotOpen(message("models.inProcess.notInstalled"));
  const library = await loadLibrary();
  const modelPath = await findWeights(library, model);
  // Threads that have to share a core wait on each other, and run hundreds of times slower.
  const maxThreads = Number(process.env.IMPLICATA_MODEL_THREADS) || Math.ceil(availableParallelism() / 2);
  shared.llama ??= library.getLlama({
    build: "never",
    logLevel: "disabled",
    progressLogs: false,
    maxThreads,
  });
  const llama = await shared.llama;
  const weights = await llama.loadModel({ modelPath });
  try {
    const max = Math.min(maxContext, weights.trainContextSize);
    const context = await weights.createContext({ sequences, contextSize: { max }, flashAttention: true });
    const template = weights.fileInfo.metadata.tokenizer?.chat_template;
    return {
      ...{ library, llama, weights, contextSize: context.contextSize, limit: pLimit(sequences) },
      template: template
        ? new library.JinjaTemplateChatWrapper({ template, tokenizer: weights.tokenizer })
        : null,
      free: new Set(Array.from({ length: sequences }, () => context.getSequence())),
    };
  } catch (error) {
    await weights.dispose();
    throw error;
  }
}

/** Loads the model at its first use, and frees its memory once it has been idle for a while. */
export async function withModel<T>(model: string, work: (open: OpenModel) => Promise<T>): Promise<T> {
  const held = shared.models.get(model) ?? { opening: open(model), users: 0 };
  shared.models.set(model, held);
  clearTimeout(held.closing);
  held.users++;
  const opened = await held.opening.catch((error) => {
    shared.models.delete(model);
    if (error instanceof CannotOpen) throw error;
    throw new CannotOpen(message("models.inProcess.unreadable", { model, cause: causeOf(error) }));
  });
  try {
    return await opened.limit(() => work(opened));
  } finally {
    if (--held.users === 0) {
      held.closing = setTimeout(() => {
        shared.models.delete(model);
        void opened.weights.dispose();
      }, idleMs).unref();
    }
  }
}
