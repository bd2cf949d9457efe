import { expect, type Page } from "@playwright/test";
import { type Pair, pairIn } from "./pairs";
import { field, goTo, heading, main } from "./screen";

export async function expectDone(page: Page, count: number): Promise<void> {
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", String(count));
}

/** A digit for each question, then Ctrl+Enter. */
export async function answer(page: Page, digits: number[]): Promise<void> {
  for (const digit of digits) await page.keyboard.press(String(digit));
  await page.keyboard.press("Control+Enter");
}

/** Does every task that a page offers, and returns what `work` made of each. */
export async function workThrough<T>(page: Page, name: string, work: (screen: string) => Promise<T>) {
  await goTo(page, name);
  const results: T[] = [];
  await expectDone(page, 0);
  while (!(await heading(page, "Nothing is waiting for you").isVisible())) {
    results.push(await work(await main(page).innerText()));
    await expectDone(page, results.length);
  }
  return results;
}

export type Vote = { option?: number; natural?: boolean; comment?: string };

/** Left to themselves, a validator finds the key and sees nothing wrong. Returns the pairs offered. */
export function validateAll(page: Page, voteOn: (pair: Pair) => Vote): Promise<Pair[]> {
  return workThrough(page, "Validate", async (screen) => {
    const pair = pairIn(screen);
    const { option = pair.answer, natural = true, comment } = voteOn(pair);
    await answer(page, [option + 1]);
    await expect(main(page)).toContainText(
      option === pair.answer ? "as the writer did" : "The writer’s answer",
    );
    for (const digit of natural ? "11" : "211") await page.keyboard.press(digit);
    if (comment) await page.getByRole("textbox", { name: /Comment/ }).fill(comment);
    await answer(page, []);
    return pair;
  });
}

export async function tryToFool(page: Page, reply: string, verdict: "caught" | "fooled"): Promise<void> {
  await field(page, "Your unfitting reply").fill(reply);
  await page.keyboard.press("Control+Enter");
  await expect(main(page)).toContainText(
    verdict === "caught" ? "The model caught it" : "You fooled the model",
  );
}

/** The criteria on screen, in the order in which the digits answer them. */
export async function criteriaShown(page: Page): Promise<string[]> {
  const tree = await main(page).ariaSnapshot();
  return [...tree.matchAll(/- radiogroup "(.+)"/g)].map(([, name]) => name.toLowerCase());
}
