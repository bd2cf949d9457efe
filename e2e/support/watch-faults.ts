import type { BrowserContext } from "@playwright/test";

/** Chromium logs these by itself, and they are how the API refuses: bad input, no access, a model that is down. */
const refusal = /^Failed to load resource: .*(status of (40[0139]|404|503)|ERR_INTERNET_DISCONNECTED)/;

/** Adds to `faults` what no page may do: throw, log an error, or call on another origin. */
export function watchFaults(context: BrowserContext, origin: string, faults: string[]): void {
  context.on("weberror", (fault) =>
    faults.push(`Uncaught at ${fault.page()?.url()}: ${fault.error().stack}`),
  );
  context.on("console", (message) => {
    if (message.type() !== "error") return;
    const { url } = message.location();
    const isAsset = /\/_next\/|\.(svg|ico|png)$/.test(url);
    if (isAsset || !refusal.test(message.text())) faults.push(`Logged by ${url}: ${message.text()}`);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`Request to ${url}`);
  });
}
