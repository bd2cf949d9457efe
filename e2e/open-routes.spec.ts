import { expect } from "@playwright/test";
import { test } from "./support/fixtures";

test("health and the OpenAPI document need no sign-in, and the rest does", async ({ sharedApp, request }) => {
  const health = await request.get(`${sharedApp.url}/api/health`);
  await expect(health).toBeOK();
  expect(await health.json()).toEqual({ status: "ok" });

  const document = await (await request.get(`${sharedApp.url}/api/v1/openapi.json`)).json();
  expect(document.openapi).toBe("3.1.0");
  const { requestBody } = document.paths["/projects/{projectId}/runs"].post;
  expect(requestBody.content["application/json"].schema.required).toEqual(["releaseId"]);

  expect(Object.keys(document.components.schemas.PairList.properties)).toContain("next");
  expect((await request.get(`${sharedApp.url}/api/v1/projects`)).status()).toBe(401);
  const long = await request.get(`${sharedApp.url}/api/v1/projects?q=${"a".repeat(20_000)}`);
  expect([long.status(), (await long.json()).error.code]).toEqual([431, "tooLarge"]);
  const deep = await request.post(`${sharedApp.url}/api/v1/accounts`, {
    data: { name: JSON.parse("[".repeat(32) + "]".repeat(32)) },
  });
  expect([deep.status(), (await deep.json()).error.message]).toEqual([
    413,
    expect.stringContaining("32 levels"),
  ]);
});

test("a token made on the account page scripts its project, is counted and audited, and stops when revoked", async ({
  lab,
  sharedApp,
  request,
}) => {
  const { admin, path } = lab;
  await admin.goto("/account");
  await admin.getByRole("button", { name: "New token" }).click();
  await admin.getByRole("dialog").getByLabel("Name").fill(lab.name);
  await admin.getByLabel("Reaches").selectOption({ label: lab.name });
  await admin.getByRole("button", { name: "Make the token" }).click();
  const headers = {
    authorization: `Bearer ${await admin.getByRole("textbox", { name: "Your token" }).inputValue()}`,
  };
  const status = async (route: string, method = "GET") =>
    (
      await request.fetch(`${sharedApp.url}/api/v1${route}`, {
        headers,
        method,
        data: method === "GET" ? undefined : {},
      })
    ).status();
  expect([
    await status(`${path}/runs`),
    await status(`${path}/releases`, "POST"),
    await status("/endpoints"),
  ]).toEqual([200, 403, 403]);
  expect(await status(`${path}/export?table=pairs`)).toBe(200);
  const misspelt = await request.get(`${sharedApp.url}/api/v1${path}/export?table=pairs&releaseId=1`, {
    headers,
  });
  expect((await misspelt.json()).error.fields).toEqual([
    { field: "releaseId", message: expect.stringContaining("It takes: table, format") },
  ]);
  expect(await (await admin.request.get("/api/v1/metrics")).text()).toContain(
    '_count{method="POST",route="/projects/{projectId}/releases",status="403"}',
  );

  await admin.reload();
  admin.once("dialog", (dialog) => dialog.accept());
  await admin
    .getByRole("listitem")
    .filter({ hasText: lab.name })
    .getByRole("button", { name: "Revoke" })
    .click();
  await expect.poll(() => status(`${path}/runs`)).toBe(401);
  await admin.getByRole("link", { name: "Activity" }).click();
  await expect(admin.getByRole("cell", { name: "token.revoked" }).first()).toBeVisible();
});

test("a page runs no script that lacks its nonce, and the installation says when it is ready", async ({
  sharedApp,
  browser,
  request,
}) => {
  const page = await browser.newPage();
  const policies = [];
  for (const _ of [1, 2])
    policies.push((await page.goto(`${sharedApp.url}/sign-in`))?.headers()["content-security-policy"]);
  expect(policies[0]).not.toBe(policies[1]);
  await expect(page.getByRole("button", { name: "Sign in", exact: true })).toBeEnabled();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      "beforeend",
      `<button id="planted" onclick="document.title = 'ran'">x</button>`,
    ),
  );
  await page.locator("#planted").click();
  expect(await page.title()).not.toBe("ran");
  await page.close();
  expect(await (await request.get(`${sharedApp.url}/api/ready`)).json()).toEqual({ status: "ready" });
});
