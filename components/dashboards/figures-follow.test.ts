import { parseHTML } from "linkedom";
import { act, createElement } from "react";
import { createRoot } from "react-dom/client";
import { IntlProvider } from "use-intl";
import { expect, onTestFinished, test, vi } from "vitest";
import { catalogues } from "@/lib/messages/catalogue";
import { FiguresFollow } from "./figures-follow";

/** Shows "Earlier." until `arrive` is called. */
async function page(secondsAgo?: number) {
  const { window, document } = parseHTML("<html><body></body></html>");
  vi.stubGlobal("window", window).stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  const root = createRoot(document.body);
  onTestFinished(async () => {
    await act(async () => root.unmount());
    vi.unstubAllGlobals();
  });
  let resolve = (_: string): void => {};
  const fresh = new Promise<string>((settle) => {
    resolve = settle;
  });
  const figures = createElement(FiguresFollow, { first: "Earlier.", secondsAgo, fresh });
  const words = { locale: "en", timeZone: "UTC", messages: catalogues.en };
  await act(async () => root.render(createElement(IntlProvider, words, figures)));
  return { text: () => document.body.textContent, arrive: () => act(async () => resolve("Fresh.")) };
}

test.each([
  [0, "under a minute"],
  [61, "a minute"],
  [3599, "59 minutes"],
  [7300, "2 hours"],
])("figures from %i seconds ago give their age until fresh ones replace them", async (secondsAgo, age) => {
  const { text, arrive } = await page(secondsAgo);
  expect(text()).toMatch(new RegExp(`^These figures are from ${age} ago.*Earlier\\.$`));
  await arrive();
  expect(text()).toBe("Fresh.");
});

test("current values that await only their intervals have no such notice", async () => {
  expect((await page()).text()).toBe("Earlier.");
});
