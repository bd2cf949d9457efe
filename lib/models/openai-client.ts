import OpenAI from "openai";
import { plainFetch } from "./plain-fetch";

/** A response as it came. Compatible servers stray too far from the SDK's types to rely on them. */
export type RawResponse = { status: number; headers: Headers; text: string };

/** The SDK's own errors keep only a body's `error` field, which vLLM and FastAPI servers do not use. */
class StatusError extends OpenAI.APIError {
  readonly raw: RawResponse;

  constructor(raw: RawResponse) {
    super(raw.status, undefined, undefined, raw.headers);
    this.raw = raw;
  }
}

class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): StatusError {
    return new StatusError({ status, headers, text: text ?? JSON.stringify(body) });
  }
}

/**
 * An SDK client that talks to `baseUrl` alone and takes nothing from the environment: the operator's
 * own OPENAI_* variables must never reach a server that someone else typed into a form.
 */
export function openaiClient(baseUrl: string, apiKey: string | null): OpenAI {
  // The SDK would fall back to api.openai.com, and send the key there.
  if (!baseUrl) throw new TypeError("A model endpoint needs a base URL.");
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    "user-agent": "Implicata",
    ...(apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
  };
  return new Client({
    baseURL: baseUrl,
    // The SDK insists on a key, and has no switch for OPENAI_CUSTOM_HEADERS, so its headers are replaced.
    apiKey: "unused",
    fetch: (url, init) => plainFetch(String(url), { ...init, headers }),
    logLevel: "off",
    maxRetries: 0,
  });
}

/** Waits for the whole body of an SDK call, whatever its status. It throws when no response came. */
export async function rawResponse(call: { asResponse(): Promise<Response> }): Promise<RawResponse> {
  try {
    const response = await call.asResponse();
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (error) {
    if (error instanceof StatusError) return error.raw;
    throw error;
  }
}
