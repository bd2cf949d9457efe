/** A use case's result that is a file. Over HTTP it is the response's body. */
export type Download = { fileName: string; contentType: string; body: string };

export function isDownload(result: unknown): result is Download {
  return typeof result === "object" && result !== null && "contentType" in result && "body" in result;
}
