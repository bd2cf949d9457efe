import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { button, field, fill, goTo } from "./screen";

export type Person = { name: string; email: string; password: string };

export function person(name: string): Person {
  const email = `${name.toLowerCase()}-${randomUUID().slice(0, 8)}@example.org`;
  return { name, email, password: `${name} has a long password` };
}

export async function createAccount(page: Page, link: string, who: Person): Promise<void> {
  await page.goto(link);
  await fill(page, { Name: who.name, "E-mail address": who.email, Password: who.password });
  await button(page, "Create the account").click();
  await expectSignedIn(page, who);
}

export async function signIn(page: Page, { email, password }: Person): Promise<void> {
  await fill(page, { "E-mail address": email, Password: password });
  await button(page, "Sign in").click();
}

export async function expectSignedIn(page: Page, { name }: Person): Promise<void> {
  await expect(page.getByRole("link", { name, exact: true })).toBeVisible();
  await page.waitForLoadState();
}

export async function invite(admin: Page, role: "Annotator" | "Linguist", people: number): Promise<string> {
  await goTo(admin, "Members");
  await field(admin, "Role").selectOption({ label: role });
  await field(admin, "How many people").fill(String(people));
  await button(admin, "Make an invitation link").click();
  return field(admin, `Invitation link for ${role.toLowerCase()}s`).inputValue();
}
