import { storable } from "@/lib/domain/text";
import { parseJson, textAt, valueAt } from "./loose-json";
import { openaiClient, rawResponse } from "./openai-client";

export type Candidate = { server: string; baseUrl: string };
export type LocalServer = Candidate & { models: string[] };

const usualPlaces: Candidate[] = [
  { server: "Ollama", baseUrl: "http://127.0.0.1:11434/v1" },
  { server: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1" },
];

const timeoutMs = 1500;

/** The candidates that list their models without a key. A running server may have none yet. */
export async function findLocalServers(candidates: Candidate[] = usualPlaces): Promise<LocalServer[]> {
  const found = await Promise.all(candidates.map((candidate) => probe(candidate).catch(() => null)));
  return found.filter((server) => server !== null);
}

async function probe(candidate: Candidate): Promise<LocalServer | null> {
  const client = openaiClient(candidate.baseUrl, null);
  const { status, text } = await rawResponse(client.models.list({ signal: AbortSignal.timeout(timeoutMs) }));
  const body = parseJson(text);
  // Until a model is pulled, Ollama lists null.
  const listed = valueAt(body, "data") ?? (valueAt(body, "object") === "list" ? [] : null);
  if (status !== 200 || !Array.isArray(listed)) return null;
  return { ...candidate, models: listed.flatMap((entry) => textAt(entry, "id") ?? []).map(storable) };
}
