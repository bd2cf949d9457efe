import { randomUUID } from "node:crypto";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { createAccount, type Person, person } from "./accounts";
import { Lab } from "./lab";
import { type OidcProvider, startOidcProvider } from "./oidc-provider";
import { type ScriptedModelServer, startScriptedModelServer } from "./scripted-model-server";
import { openSharedDatabase } from "./shared-database";
import { type App, startApp } from "./start-app";
import { watchFaults } from "./watch-faults";

export const apiKey = "sk-scripted-right-key";

type Cookies = Awaited<ReturnType<BrowserContext["cookies"]>>;

type TestFixtures = {
  /** A browser of one person's own. The test fails if it meets any fault. */
  openBrowser: (app: App, options?: BrowserContextOptions) => Promise<Page>;
  /** An installation that nobody has opened yet, on the embedded database and with no settings. */
  freshApp: App;
  /** The owner of the shared installation, signed in. */
  owner: Page;
  /** A new project on the shared installation, with short cuts for setting a scene. */
  lab: Lab;
  models: ScriptedModelServer;
};

type WorkerFixtures = { oidc: OidcProvider; sharedApp: App & { ownerCookies: Cookies; owner: Person } };

export const test = base.extend<TestFixtures, WorkerFixtures>({
  oidc: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const provider = await startOidcProvider();
      await use(provider);
      await provider.close();
    },
    { scope: "worker" },
  ],

  sharedApp: [
    async ({ browser, oidc }, use) => {
      const database = await openSharedDatabase();
      const app = await startApp({ ...oidc.env, DATABASE_URL: database?.url ?? "" });
      try {
        const owner = person("Olga");
        const page = await browser.newPage();
        await createAccount(page, app.ownerLink, owner);
        const ownerCookies = await page.context().cookies();
        await page.close();
        await use({ ...app, owner, ownerCookies });
      } finally {
        await app.stop();
        await database?.close();
      }
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  freshApp: async ({}, use) => {
    const app = await startApp();
    await use(app);
    await app.stop();
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  models: async ({}, use) => {
    const server = await startScriptedModelServer({ apiKey });
    await use(server);
    await server.close();
  },

  openBrowser: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async ({ url }, options) => {
      const context = await browser.newContext({ ...options, baseURL: url });
      contexts.push(context);
      watchFaults(context, url, faults);
      return context.newPage();
    });
    for (const context of contexts) {
      await context.unrouteAll({ behavior: "ignoreErrors" });
      await context.close();
    }
    expect(faults).toEqual([]);
  },

  owner: async ({ sharedApp, openBrowser }, use) => {
    const page = await openBrowser(sharedApp);
    await page.context().addCookies(sharedApp.ownerCookies);
    await use(page);
  },

  lab: async ({ sharedApp, owner, openBrowser }, use) => {
    await use(await Lab.create(owner, `Study ${randomUUID().slice(0, 8)}`, () => openBrowser(sharedApp)));
  },
});
