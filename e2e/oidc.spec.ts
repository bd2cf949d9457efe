import { randomUUID } from "node:crypto";
import { type APIRequestContext, expect, type Page } from "@playwright/test";
import { test as base } from "./support/fixtures";
import { post } from "./support/lab";
import type { Claims } from "./support/oidc-provider";
import { alert, button, expectRefused, main } from "./support/screen";

const someone = (): Claims => ({ sub: randomUUID(), name: "Ida", email: `${randomUUID()}@example.org` });
const me = async (jar: APIRequestContext) => (await jar.get("/api/v1/me")).json();
const signIn = { kind: "signIn", next: "/account" };

async function leave(jar: APIRequestContext, errand: object, token?: string): Promise<string> {
  const csrfToken = token ?? (await (await jar.get("/api/auth/csrf")).json()).csrfToken;
  const form = { csrfToken, errand: JSON.stringify(errand) };
  return (await (await jar.post("/api/auth/signin/oidc", { form })).json()).url;
}

const test = base.extend<{ press: (page: Page, name: string, claims: Claims) => Promise<void> }>({
  /** Presses a button that leads to the provider, and logs in there. No page is loaded from another origin. */
  press: ({ oidc }, use) =>
    use(async (page, name, claims) => {
      await page.route(
        "**/api/auth/signin/oidc",
        async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, json: { url: oidc.logIn((await response.json()).url, claims) } });
        },
        { times: 1 },
      );
      await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
    }),
});

test("an identity is turned away until it comes by invitation, and then returns to the page that it asked for", async ({
  lab,
  press,
}) => {
  const [page, ida] = [await lab.newBrowser(), someone()];
  await page.goto("/sign-in");
  await press(page, "Sign in with Campus ID", ida);
  await expect(alert(page)).toContainText("No account here is linked to that identity.");

  await page.goto((await post(lab.admin, `${lab.path}/invites`, { role: "annotator" })).url);
  await press(page, "Join with Campus ID", ida);
  await expect(page).toHaveURL(lab.path);
  expect(await me(page.request)).toMatchObject({ name: "Ida", email: ida.email });

  await page.context().clearCookies();
  await page.goto(`${lab.path}/members?page=2`);
  await press(page, "Sign in with Campus ID", ida);
  await expect(page).toHaveURL(`${lab.path}/members?page=2`);
  await expectRefused(page);
});

test("a taken address is sent to its password, and the identity is then linked from the account page", async ({
  lab,
  press,
}) => {
  const terms = { name: "Open call", entry: "link", consent: "I agree." };
  const { campaignId } = await post(lab.admin, `${lab.path}/campaigns`, terms);
  const campaign = await (await lab.admin.request.get(`/api/v1${lab.path}/campaigns/${campaignId}`)).text();
  const { page: ana, person } = await lab.addMember("Ana", "annotator");
  const [page, claims] = [await lab.newBrowser(), { ...someone(), email: person.email }];
  await page.goto(campaign.match(/\/join\/[\w-]+/)?.[0] ?? "");
  await press(page, "Agree and join with Campus ID", claims);
  await expect(alert(page)).toContainText("An account with your e-mail address exists already.");

  await ana.goto("/account");
  await press(ana, "Link my account", claims);
  await expect(main(ana)).toContainText("Your Campus ID account opens this one.");
  await press(page, "Agree and join with Campus ID", claims);
  await expect(page).toHaveURL(lab.path);
  expect((await me(page.request)).name).toBe("Ana");

  await button(ana, "Unlink it").click();
  await expect(button(ana, "Link my account")).toBeVisible();
});

test("a way back that is not this browser's own, or a token that is not ours, signs nobody in", async ({
  lab,
  oidc,
  sharedApp,
  playwright,
}) => {
  const [jar, other] = await Promise.all(
    [1, 2].map(() => playwright.request.newContext({ baseURL: sharedApp.url })),
  );
  const ida = someone();
  const { token } = await post(lab.admin, `${lab.path}/invites`, { role: "annotator" });
  await other.get(oidc.logIn(await leave(other, { kind: "invite", token }), ida));
  expect((await me(other)).name).toBe("Ida");

  async function expectFailure(address: string): Promise<void> {
    expect(await (await jar.get(address)).text()).toContain(">Signing in with Campus ID was cancelled");
    expect((await me(jar)).error.code).toBe("signedOut");
  }
  await expectFailure(await leave(jar, signIn, "a wrong token"));
  const asked = await leave(jar, signIn);
  await expectFailure(oidc.logIn(await leave(other, signIn), ida));
  await expectFailure(oidc.logIn(asked.replace("code_challenge=", "code_challenge=x"), ida));
  await expectFailure(`${oidc.logIn(await leave(jar, signIn), ida)}&error=access_denied`);
  for (const change of [
    { aud: "another-client" },
    { nonce: "stale" },
    { iss: "https://other.example.org" },
  ]) {
    await expectFailure(oidc.logIn(await leave(jar, signIn), ida, change));
  }

  const back = oidc.logIn(await leave(jar, { ...signIn, next: "//other.example.org" }), ida);
  expect((await jar.get(back, { maxRedirects: 0 })).headers().location).toBe("/");
  expect((await me(jar)).name).toBe("Ida");
  await Promise.all([jar.dispose(), other.dispose()]);
});
