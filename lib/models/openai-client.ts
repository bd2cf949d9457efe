import OpenAI from "openai";

/** A response as it came. Compatible servers stray too far from the SDK's types to rely on them. */
export type RawResponse = { status: number; headers: Headers; text: string };

export const maxResponseBytes = 8_000_000;

export class ResponseTooLarge extends Error {}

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
    fetch: async (url, init) => capped(await fetch(url, { ...init, headers, redirect: "manual" })),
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

/** An address that serves a download, or a stream with no end, must not fill the worker's memory. */
function capped(response: Response): Response {
  if (!response.body) return response;
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > maxResponseBytes) throw new ResponseTooLarge("The response is too large.");
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(meter), {
    status: response.status,
    headers: response.headers,
  });
}
