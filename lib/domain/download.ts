/** A use case's result that is a file. Over HTTP it is the response's body. */
export type Download<Body = string> = { fileName: string; contentType: string; body: Body };

/** One that may be too large to hold. */
export type LargeDownload = Download<ReadableStream<Uint8Array>> & { size: number };

export function isDownload(result: unknown): result is Download | LargeDownload {
  return typeof result === "object" && result !== null && "contentType" in result && "body" in result;
}
