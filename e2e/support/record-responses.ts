import type { Page } from "@playwright/test";

export type Recorded = { url: string; type: string; text: string };

/**
 * Keeps the address, headers and body of all that the app sends to a browser. It stands between the
 * two, since a listener could not read the bodies that a navigation throws away.
 */
export async function recordResponses(page: Page, origin: string): Promise<Recorded[]> {
  const recorded: Recorded[] = [];
  await page.context().route(`${origin}/**`, async (route) => {
    const response = await route.fetch({ maxRedirects: 0, maxRetries: 1 });
    const [url, headers] = [response.url(), response.headers()];
    const text = [url, JSON.stringify(headers), await response.text()].join("\n");
    recorded.push({ url, type: headers["content-type"]?.split(";")[0] ?? "", text });
    await route.fulfill({ response });
  });
  return recorded;
}

/** Each secret that a response holds, with where it was. */
export function leaks(responses: Recorded[], secrets: string[]): string[] {
  return responses.flatMap(({ url, text }) => {
    const lower = text.toLowerCase();
    return secrets
      .filter((secret) => lower.includes(secret.toLowerCase()))
      .map((secret) => `${secret} in ${url}`);
  });
}
