import { expect, type Locator, type Page } from "@playwright/test";

type Scope = Page | Locator;

export const button = (scope: Scope, name: string): Locator =>
  scope.getByRole("button", { name, exact: true });
export const link = (scope: Scope, name: string): Locator => scope.getByRole("link", { name, exact: true });
export const field = (scope: Scope, name: string): Locator => scope.getByLabel(name, { exact: true });
export const heading = (scope: Scope, name: string): Locator =>
  scope.getByRole("heading", { name, exact: true });
export const main = (page: Page): Locator => page.getByRole("main");

/** Next keeps an alert of its own on every page, to announce routes. */
export const alert = (page: Page): Locator => main(page).or(page.getByRole("dialog")).getByRole("alert");

export function card(page: Page, title: string | RegExp): Locator {
  return page.locator("section").filter({ has: page.getByRole("heading", { name: title, level: 2 }) });
}

export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function expectValues(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await expect(field(scope, label)).toHaveValue(value);
}

/** Follows a link in the side bar. */
export async function goTo(page: Page, name: string): Promise<void> {
  const target = link(page.getByRole("navigation", { name: "Pages" }).first(), name);
  await target.click();
  await expect(page).toHaveTitle(`${name} · Implicata`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
}

/** Opens a side sheet, fills it in and sends it. */
export async function inSheet(
  page: Page,
  opener: string,
  submit: string,
  fillIn?: (sheet: Locator) => Promise<unknown>,
): Promise<void> {
  await button(page, opener).click();
  const sheet = page.getByRole("dialog");
  await fillIn?.(sheet);
  await button(sheet, submit).click();
  await expect(sheet).toBeHidden();
}

export async function chooseFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await expect(field(page, "File")).toBeEnabled();
  await field(page, "File").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function expectRefused(page: Page): Promise<void> {
  await expect(heading(page, "There is no such page for you")).toBeVisible();
}
