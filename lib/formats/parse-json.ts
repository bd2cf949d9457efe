/** Undefined where the text is not JSON. Python's NaN and a trailing comma have one meaning, so they pass. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/NaN|,\s*[\]}]/.test(text)) return undefined;
  }
  try {
    const stringOrSlip = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|,(?=\s*[\]}])/g;
    return JSON.parse(text.replace(stringOrSlip, (slip, string) => string ?? (slip === "NaN" ? "null" : "")));
  } catch {
    return undefined;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
